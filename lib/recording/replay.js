'use strict';
// A stand-in for Steve that answers from a recording, over the real protocol.

const { once } = require('node:events');
const net = require('node:net');
const { listenOn, readAddress } = require('../wire/address');
const frames = require('../wire/frames');
const { isInstallCode } = require('../bridge/remote/modules');
const { readRecording } = require('./recording');

/** @typedef {{ reply: Buffer, eventsAfter: string }} Answer */
/** @typedef {{ answers: Map<string, Answer[]>, firstEvents: string }} Script */

/**
 * Leaves out what differs from one session to the next: a client's name, and a helper's source and version.
 * @param {string} event
 * @param {string} text
 */
function requestKey(event, text) {
  const stable = isInstallCode(text) ? text.slice(0, text.indexOf('\n')) : text;
  return `${event} ${stable.replaceAll(/"steve-parse(-[0-9a-f]+)?"|(?<=steve_parse_[a-z]+_)\d+/g, '')}`;
}

/**
 * @param {string} file
 * @returns {Promise<Script>}
 */
async function readScript(file) {
  const answers = new Map();
  const opening = { eventsAfter: '' };
  let latest = opening;
  for (const entry of await readRecording(file)) {
    if ('content' in entry) {
      latest.eventsAfter += frames.frame('MESSAGE', `EVENT ${entry.event} * ${entry.content}`);
      continue;
    }
    const key = requestKey(entry.event, entry.request);
    const answer = { reply: entry.reply, eventsAfter: '' };
    if (!answers.get(key)?.push(answer)) answers.set(key, [answer]);
    latest = answer;
  }
  return { answers, firstEvents: opening.eventsAfter };
}

/**
 * Each connection gets a request's replies in recorded order, and then the last one again.
 * @param {net.Socket} socket
 * @param {Script} script
 */
function serve(socket, { answers, firstEvents }) {
  /** @type {Map<string, number>} */
  const timesAsked = new Map();

  /** @param {{ event: string, text: string }} request */
  function answerTo({ event, text }) {
    const key = requestKey(event, text);
    const recorded = answers.get(key);
    if (!recorded) {
      const reply = Buffer.from(`ERROR: replay: the recording has no ${event} of: ${text}`);
      return { reply, eventsAfter: '' };
    }
    const times = timesAsked.get(key) ?? 0;
    timesAsked.set(key, times + 1);
    return recorded[Math.min(times, recorded.length - 1)];
  }

  const reader = new frames.FrameReader((type, payload) => {
    if (type.endsWith('GREETING')) socket.write(frames.frame('GREETING', 'replay') + firstEvents);
    if (type === 'PING') socket.write(frames.PONG);
    if (type !== 'MESSAGE') return;
    if (frames.isDisconnect(payload)) socket.end();
    const message = frames.readEventMessage(payload);
    if (!message?.wantsReply) return;
    const { reply, eventsAfter } = answerTo(message);
    socket.write(`MESSAGE ${'RETURN '.length + reply.length} RETURN `);
    socket.write(reply);
    socket.write(eventsAfter);
  });

  socket.on('error', () => {});
  socket.on('drain', () => socket.resume());
  socket.on('data', (chunk) => {
    socket.cork();
    try {
      reader.push(chunk);
    } catch {
      socket.destroy(); // as RV does with a peer that speaks something else
    }
    socket.uncork();
    if (socket.writableNeedDrain) socket.pause();
  });
}

/** @type {typeof import('../../types/bridge').replay} */
async function replay(file, { listen = '127.0.0.1:0' } = {}) {
  const script = await readScript(file);
  /** @type {Set<net.Socket>} */
  const sockets = new Set();
  const server = net.createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    serve(socket, script);
  });
  const refusal = 'the protocol has no authentication, so a recording is served on loopback only.';
  return {
    ...(await listenOn(server, readAddress(listen), refusal)),
    async close() {
      for (const socket of sockets) socket.end(frames.DISCONNECT).destroySoon();
      await once(server.close(), 'close');
    },
  };
}

module.exports = { replay };
