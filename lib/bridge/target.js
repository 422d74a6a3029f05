'use strict';
// Which RV to connect to, and which one counts as the same RV afterwards.

const { steveError } = require('../errors');
const { isThisMachine } = require('../wire/address');
const { findPlayers, without } = require('./discovery');

/** @import { Player } from '../../types/connect' */

/**
 * Gives the ports to try now, best first, or throws to say why there is none.
 * @typedef {() => number[]} Target
 */

/** @typedef {{ host: string, port?: number, tag?: string, env: NodeJS.ProcessEnv }} Where */

const DEFAULT_PORT = 45124;

/**
 * @param {string} problem
 * @param {Player[]} players
 */
function notFound(problem, players) {
  const lines = players.map(
    ({ pid, port, tag }) => `\n  pid ${pid}, port ${port}, tag ${JSON.stringify(tag)}`,
  );
  const advice =
    players.length > 0
      ? `Choose one of these by its tag or port:${lines.join('')}`
      : 'Start RV with -network, or give its port.';
  return steveError('ERR_STEVE_CONNECT', `${problem} ${advice}`, { players });
}

/**
 * @param {Player[]} players
 * @param {string} tag
 */
function portsWithTag(players, tag) {
  const ports = players.filter((player) => player.tag === tag).map(({ port }) => port);
  if (ports.length > 0) return ports;
  throw notFound(`Found no running RV with the tag ${JSON.stringify(tag)}.`, players);
}

/**
 * A tag is how another tool marks a player as its own, so one of several is never picked.
 * @param {Player[]} players
 */
function portsForAnyone(players) {
  const tagged = players.filter(({ tag }) => tag);
  const choices = [...without(players, tagged), ...(tagged.length === 1 ? tagged : [])];
  if (choices.length > 0) return choices.map(({ port }) => port);
  throw notFound(tagged.length > 0 ? 'Each running RV has a tag.' : 'Found no running RV.', tagged);
}

/**
 * @param {Where} where
 * @returns {Target}
 */
function askedFor({ host, port, tag, env }) {
  if (port !== undefined) return () => [port];
  // Port files describe this machine only.
  if (!isThisMachine(host)) return () => [DEFAULT_PORT];
  if (tag !== undefined) return () => portsWithTag(findPlayers(env), tag);
  return () => portsForAnyone(findPlayers(env));
}

/**
 * The RV that is now on a port, or the one that takes its place: by its tag, or else its address.
 * One that is already running beside it is another RV, whatever its tag.
 * @param {Where} where
 * @param {number} port
 * @returns {Target}
 */
function sameAs({ host, port: askedPort, tag: askedTag = '', env }, port) {
  if (!isThisMachine(host)) return () => [port];
  const running = findPlayers(env);
  const tag = running.find((player) => player.port === port)?.tag ?? askedTag;
  const others = running.filter((player) => player.port !== port);
  return () => {
    const players = findPlayers(env);
    const newcomers = without(players, others);
    const successors = newcomers.filter((player) => tag && player.tag === tag);
    if (successors.length > 0) return successors.map((player) => player.port);
    const holder = players.find((player) => player.port === port);
    const addressWillDo = !tag || askedPort !== undefined;
    if (addressWillDo && (!holder || (!holder.tag && newcomers.includes(holder)))) return [port];
    throw notFound('RV has not come back.', players);
  };
}

module.exports = { askedFor, portsWithTag, sameAs };
