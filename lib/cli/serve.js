'use strict';
// The commands that listen until they are stopped: broker and replay.

const fs = require('node:fs');
const { finished } = require('node:stream/promises');
const { formatAddress } = require('../wire/address');
const { replay } = require('../recording/replay');
const { createBroker } = require('../broker');
const { argumentError } = require('../errors');
const { connectOptions } = require('./steve-flags');
const { log, print } = require('./terminal');

/** @typedef {{ listen?: string, tokenFile?: string, connections?: number, private?: boolean }} BrokerFlags */

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * @param {string} address
 * @param {{ close(): Promise<void> }} server
 */
async function announce(address, server) {
  for (const signal of SIGNALS) process.once(signal, () => server.close());
  await print(`${address}\n`);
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

/** The parent's end of the pipe closes however the parent ends. */
function whenParentEnds() {
  return finished(process.stdin.resume(), { writable: false }).catch(() => {});
}

/** @param {import('./steve-flags').SteveFlags & BrokerFlags} flags */
async function broker(flags) {
  const token = readToken(flags.tokenFile);
  if (flags.private && token === undefined) {
    throw argumentError('A private broker needs a token: STEVE_PARSE_TOKEN or --token-file.');
  }
  const orphaned = new AbortController();
  if (flags.private) whenParentEnds().then(() => orphaned.abort());
  const stopReading = () => flags.private && process.stdin.destroy();

  const server = await createBroker({
    connect: { ...connectOptions(flags), signal: orphaned.signal },
    listen: flags.listen ?? (flags.private ? '127.0.0.1:0' : undefined),
    connections: flags.connections,
    token,
    log,
  }).catch((error) => {
    stopReading();
    throw error;
  });
  const close = () => server.close().finally(stopReading);
  if (orphaned.signal.aborted) return close();
  orphaned.signal.addEventListener('abort', close);
  await announce(server.address, { close });
}

/** @type {(flags: { listen?: string }, file: string) => Promise<void>} */
async function serveRecording({ listen }, file) {
  const server = await replay(file, { listen });
  await announce(formatAddress(server), server);
}

module.exports = { broker, serveRecording };
