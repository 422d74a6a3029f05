'use strict';
// The commands that listen until they are stopped: broker and replay.

const fs = require('node:fs');
const { formatAddress } = require('../wire/address');
const { SIGNALS } = require('../wire/farewell');
const { replay } = require('../recording/replay');
const { createBroker } = require('../broker');
const { argumentError } = require('../errors');
const { connectOptions } = require('./steve-flags');
const { log, print } = require('./terminal');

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

/** @param {import('./steve-flags').SteveFlags & { listen?: string, tokenFile?: string }} flags */
async function broker(flags) {
  const token = readToken(flags.tokenFile);
  const server = await createBroker({
    connect: connectOptions(flags),
    listen: flags.listen,
    token,
    log,
  });
  await announce(server.address, server);
}

/** @type {(flags: { listen?: string }, file: string) => Promise<void>} */
async function serveRecording({ listen }, file) {
  const server = await replay(file, { listen });
  await announce(formatAddress(server), server);
}

module.exports = { broker, serveRecording };
