'use strict';
// The command that lists the running RVs.

const { setTimeout: sleep } = require('node:timers/promises');
const { findPlayers } = require('../bridge/discovery');
const { argumentError, steveError } = require('../errors');
const { isThisMachine } = require('../wire/address');
const { connectOptions } = require('./steve-flags');
const { print } = require('./terminal');

const DEFAULT_TIMEOUT_MS = 30_000;
const PAUSE_MS = 50;

/** @param {import('./steve-flags').SteveFlags} flags */
async function list(flags) {
  const { host, port, tag, wait, timeout = DEFAULT_TIMEOUT_MS } = connectOptions(flags);
  if (host && !isThisMachine(host)) throw argumentError('Only RVs on this machine can be listed.');
  const find = () =>
    findPlayers(process.env).filter(
      (player) => player.port === (port ?? player.port) && player.tag === (tag ?? player.tag),
    );

  const deadline = performance.now() + (timeout || Infinity);
  let players;
  while ((players = find()).length === 0 && wait) {
    if (performance.now() > deadline) {
      throw steveError('ERR_STEVE_TIMEOUT', `No such RV was running within ${timeout} ms.`);
    }
    await sleep(PAUSE_MS);
  }
  await print(players.map((player) => `${JSON.stringify(player)}\n`).join(''));
}

module.exports = { list };
