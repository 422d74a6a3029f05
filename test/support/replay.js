'use strict';

const { setImmediate: nextTurn } = require('node:timers/promises');
const { replay } = require('steve-parse/bridge');
const { bridgeTo } = require('./mock-steve');
const { afterTest, scratchFile } = require('./processes');

/** `recording` is a file, or its lines as objects or text. */
async function replayOf(recording, options) {
  const asText = (line) => (typeof line === 'string' ? line : JSON.stringify(line));
  const file = Array.isArray(recording) ? scratchFile(recording.map(asText).join('\n')) : recording;
  const steve = await replay(file, options);
  afterTest(steve.close);
  return steve;
}

async function replayAndBridge(recording, options) {
  const steve = await replayOf(recording, options);
  return [steve, await bridgeTo(steve)];
}

const bridgeToReplay = async (recording, options) => bridgeTo(await replayOf(recording, options));

/** The messages of the warnings that `work` causes, which are then not printed. */
async function warningsOf(work) {
  const printers = process.listeners('warning');
  const messages = [];
  process.removeAllListeners('warning').on('warning', ({ message }) => messages.push(message));
  try {
    await work();
    await nextTurn();
  } finally {
    process.removeAllListeners('warning');
    for (const printer of printers) process.on('warning', printer);
  }
  return messages;
}

module.exports = { bridgeToReplay, replayAndBridge, replayOf, warningsOf };
