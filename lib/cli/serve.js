'use strict';
// The commands that listen until they are stopped: broker and replay.

const { once } = require('node:events');
const fs = require('node:fs');
const { finished } = require('node:stream');
const { formatAddress } = require('../wire/address');
const { replay } = require('../recording/replay');
const { createBroker } = require('../broker');
const { argumentError } = require('../errors');
const { connectOptions } = require('./steve-flags');
const { log, print } = require('./terminal');

/**
 * @typedef {object} OwnFlags
 * @property {string} [listen]
 * @property {string} [tokenFile]
 * @property {number} [connections]
 * @property {boolean} [private]
 * @property {boolean} [wait]
 * @property {boolean} [launch]
 * @property {string} [rv]
 * @property {string} [replay]
 * @property {boolean} [strict]
 * @typedef {import('./steve-flags').SteveFlags & OwnFlags} BrokerFlags
 */

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Aborts at a signal. A second one has its usual effect. */
function stopOnSignals() {
  const stop = new AbortController();
  for (const signal of SIGNALS) process.once(signal, () => stop.abort());
  return stop;
}

/** @param {AbortSignal} signal */
async function untilAborted(signal) {
  if (!signal.aborted) await once(signal, 'abort');
}

/**
 * Never from an argument, which other users can read in the process list.
 * @param {string | undefined} file
 */
function readToken(file) {
  if (file === undefined) return process.env.STEVE_PARSE_TOKEN || undefined;
  const token = fs.readFileSync(file, 'utf8').trim();
  if (!/[\0\ufffd]/.test(token)) return token;
  throw argumentError(`${file} is not UTF-8. A PowerShell redirect, for one, writes UTF-16.`);
}

/**
 * @param {BrokerFlags} flags
 * @param {string[]} args
 */
function checkFlags(flags, args) {
  if (!flags.launch && (args.length > 0 || flags.rv !== undefined)) {
    throw argumentError('--rv and arguments for RV need --launch.');
  }
  if (flags.strict && flags.replay === undefined) throw argumentError('--strict needs --replay.');
}

/** @type {(flags: BrokerFlags, args: string[]) => Promise<void>} */
async function broker(flags, args) {
  checkFlags(flags, args);
  const token = readToken(flags.tokenFile);
  if (flags.private && token === undefined) {
    throw argumentError('A private broker needs a token: STEVE_PARSE_TOKEN or --token-file.');
  }
  const stop = stopOnSignals();
  // The parent's end of the pipe closes however the parent ends.
  const input = flags.private ? process.stdin.resume() : null;
  if (input) finished(input, { writable: false }, () => stop.abort());

  let recording;
  let server;
  try {
    recording =
      flags.replay === undefined ? null : await replay(flags.replay, replayOptions(flags));
    const where = recording && { host: recording.host, port: recording.port };
    server = await createBroker({
      connect: { ...connectOptions(flags), ...where, wait: flags.wait, signal: stop.signal },
      launch: flags.launch
        ? { command: flags.rv, args, env: { STEVE_PARSE_TOKEN: undefined } }
        : undefined,
      listen: flags.listen ?? (flags.private ? '127.0.0.1:0' : undefined),
      connections: recording ? 1 : flags.connections,
      token,
      log,
    });
    await print(`${server.address}\n${server.process ? `${server.process.pid}\n` : ''}`);
    await untilAborted(stop.signal);
  } finally {
    await server?.close();
    await recording?.close();
    input?.destroy();
  }
}

/** @param {{ strict?: boolean }} flags */
const replayOptions = ({ strict }) => ({ strict, listen: '127.0.0.1:0' });

/** @type {(flags: { listen?: string, strict?: boolean }, file: string) => Promise<void>} */
async function serveRecording(flags, file) {
  const server = await replay(file, { ...replayOptions(flags), listen: flags.listen });
  const stop = stopOnSignals();
  await print(`${formatAddress(server)}\n`);
  await untilAborted(stop.signal);
  await server.close();
}

module.exports = { broker, serveRecording };
