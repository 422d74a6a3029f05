'use strict';
// The command broker, and what any command does that listens until it is stopped.

const { once } = require('node:events');
const fs = require('node:fs');
const { finished } = require('node:stream');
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
 * @property {string | true} [replay] true for one with no recording
 * @property {boolean} [strict]
 * @typedef {import('./steve-flags').SteveFlags & OwnFlags} BrokerFlags
 */

// The last is Windows' Ctrl+Break.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/**
 * Starts a server, prints where it is, and closes it at a signal or when its parent ends.
 * @param {{ private?: boolean }} flags
 * @param {(stopped: AbortSignal) => Promise<{ announcement: string, close(): Promise<void> }>} start
 */
async function serve(flags, start) {
  const stop = new AbortController();
  // A second signal has its usual effect.
  for (const signal of SIGNALS) process.once(signal, () => stop.abort());
  // The parent's end of the pipe closes however the parent ends.
  const input = flags.private ? process.stdin.resume() : null;
  if (input) finished(input, { writable: false }, () => stop.abort());

  let server;
  try {
    server = await start(stop.signal);
    await print(`${server.announcement}\n`);
    if (!stop.signal.aborted) await once(stop.signal, 'abort');
  } finally {
    await server?.close();
    input?.destroy();
  }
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
  const file = flags.replay === true ? undefined : flags.replay;
  const recording =
    flags.replay === undefined ? null : await replay(file, { strict: flags.strict });
  const where = recording && { host: recording.host, port: recording.port };
  const launch = { command: flags.rv, args, env: { STEVE_PARSE_TOKEN: undefined } };

  await serve(flags, async (signal) => {
    const {
      address,
      process: player,
      close,
    } = await createBroker({
      connect: { ...connectOptions(flags), ...where, wait: flags.wait, signal },
      launch: flags.launch ? launch : undefined,
      listen: flags.listen ?? (flags.private ? '127.0.0.1:0' : undefined),
      connections: recording ? 1 : flags.connections,
      token,
      log,
    });
    return { announcement: player ? `${address}\n${player.pid}` : address, close };
  }).finally(() => recording?.close());
}

module.exports = { broker, serve };
