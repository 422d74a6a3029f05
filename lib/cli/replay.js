'use strict';
// The command replay: stands in for Steve until it is stopped, or for as long as a program runs.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { constants } = require('node:os');
const { replay } = require('../recording/replay');
const { formatAddress } = require('../wire/address');
const { serve } = require('./serve');
const { log } = require('./terminal');

/** @import { ReplayServer } from '../../types/replay' */

/**
 * Gives its exit status, as a shell would.
 * @param {string[]} command
 * @param {ReplayServer} server
 */
async function runAgainst([program, ...args], { env }) {
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  // The program decides what a signal means, and needs its Steve until it has.
  process.on('SIGINT', () => {});
  for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, (name) => child.kill(name));
  const [status, signal] = await once(child, 'exit');
  return status ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)];
}

/** @type {(flags: import('../../types/replay').ReplayOptions, file: string, command: string[]) => Promise<void>} */
async function serveRecording({ listen, strict, continuous }, file, command) {
  const server = await replay(file, {
    listen,
    strict,
    continuous,
    log: (message) => log(`steve-parse replay: ${message}`),
  });
  if (command.length > 0) {
    process.exitCode = await runAgainst(command, server).finally(server.close);
  } else {
    await serve({}, async () => ({ announcement: formatAddress(server), close: server.close }));
  }
  if (strict && !process.exitCode) server.verify();
}

module.exports = { serveRecording };
