'use strict';
// From connect()'s options to a connection that Steve has greeted, at once or by trying on.

const { performance } = require('node:perf_hooks');
const { setTimeout: sleep } = require('node:timers/promises');
const { argumentError, steveError } = require('../errors');
const { LOCALHOST, isPort, isThisMachine } = require('../wire/address');
const { dial } = require('../wire/dial');
const { onAbort } = require('../wire/on-abort');
const { abortError, checkSignal, checkTimeout } = require('../wire/request');

/** @import { SteveError } from '../../types' */
/** @import { ConnectOptions } from '../../types/connect' */
/** @import { Connection } from '../wire/connection' */
/** @import { Target } from './target' */

/**
 * @typedef {object} Filled
 * @property {string} host
 * @property {string} name
 * @property {number} timeout
 * @property {NodeJS.ProcessEnv} env says where the port files are
 * @property {import('../recording/recording').Recorder} [recorder]
 * @typedef {ConnectOptions & Filled} Settings
 */

const DEFAULT_NAME = 'steve-parse';
const DEFAULT_TIMEOUT_MS = 30_000;
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_HERE_MS = 250;
const LONGEST_PAUSE_ELSEWHERE_MS = 2000;
const PATIENCE_MS = [1000, 4000, 16_000];
const LONGEST_GREETING_HERE_MS = 60_000;

// A space ends the name in a greeting, and RV parts it from the host with an @.
const NAME = /^[^\s@\p{Cc}\p{Cs}]{1,128}$/u;

/**
 * Checks the options, and fills in the defaults.
 * @param {ConnectOptions} options
 * @returns {Settings}
 */
function readOptions(options) {
  if (typeof options !== 'object' || options === null) {
    throw argumentError('The options must be an object, such as { port: 45124 }.');
  }
  const { host = LOCALHOST, name = DEFAULT_NAME, timeout = DEFAULT_TIMEOUT_MS } = options;
  const { port, tag, signal, onDisconnect, onReconnect } = options;
  if (typeof host !== 'string') throw argumentError('The host must be a string.');
  if (port !== undefined && !isPort(port)) {
    throw argumentError('The port must be a whole number up to 65535.');
  }
  if (!['string', 'undefined'].includes(typeof tag)) {
    throw argumentError('The tag must be a string.');
  }
  if (typeof name !== 'string' || !NAME.test(name)) {
    throw argumentError('The name must be a word of up to 128 characters, with no space or @.');
  }
  if (![onDisconnect, onReconnect].every((f) => f === undefined || typeof f === 'function')) {
    throw argumentError('onDisconnect and onReconnect must be functions.');
  }
  checkTimeout(timeout);
  if (signal !== undefined) checkSignal(signal);
  return { ...options, host, name, timeout, env: process.env };
}

/**
 * @param {Target} target
 * @param {Settings} settings
 * @param {number} greetingTimeout
 */
async function openOnce(target, settings, greetingTimeout = settings.timeout) {
  let failure;
  for (const port of target()) {
    try {
      return await dial({ host: settings.host, port }, { ...settings, greetingTimeout });
    } catch (error) {
      // A port file can outlive its RV while another process takes over the number.
      const { cause } = /** @type {{ cause?: NodeJS.ErrnoException }} */ (error);
      if (cause?.code !== 'ECONNREFUSED') throw error;
      failure ??= error;
    }
  }
  throw failure;
}

/**
 * A starting RV may accept a connection and never greet it, but mostly it is only late. So further
 * attempts join the first, and whichever is greeted first is kept.
 * @param {Target} target
 * @param {Settings} settings
 * @param {number} greetingTimeout
 */
async function openInsistently(target, settings, greetingTimeout) {
  const over = new AbortController();
  const { signal } = over;
  const stopListening = onAbort(settings.signal, () => over.abort(settings.signal?.reason));
  const attempt = () => openOnce(target, { ...settings, signal }, greetingTimeout);
  const attempts = [attempt()];
  /** @type {Connection | void} */
  let kept;
  try {
    for (const patience of PATIENCE_MS) {
      if ((kept = await Promise.race([...attempts, pause(patience, signal)]))) return kept;
      attempts.push(attempt());
    }
    return (kept = await Promise.race(attempts));
  } finally {
    stopListening();
    over.abort();
    Promise.allSettled(attempts.map(async (each) => (await each) === kept || (await each).close()));
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
async function pause(milliseconds, signal) {
  await sleep(milliseconds, undefined, { signal }).catch(() => {
    throw abortError(/** @type {AbortSignal} */ (signal));
  });
}

/**
 * Keeps trying until RV greets, its user denies us, or something else turns out to be there.
 * @param {Target} target
 * @param {Settings} settings
 * @param {number} limit in milliseconds, or 0 for none
 */
async function openWhenThere(target, settings, limit) {
  const deadline = limit === 0 ? Infinity : performance.now() + limit;
  const timeLeft = () => Math.max(1, Math.ceil(deadline - performance.now()));
  const isLocal = isThisMachine(settings.host);
  const longestPause = isLocal ? LONGEST_PAUSE_HERE_MS : LONGEST_PAUSE_ELSEWHERE_MS;

  for (let delay = FIRST_PAUSE_MS; ; delay = Math.min(2 * delay, longestPause)) {
    try {
      // Elsewhere RV may be asking its user, and each further attempt would ask again.
      if (!isLocal) return await openOnce(target, settings, timeLeft());
      const greetingTimeout = Math.min(timeLeft(), LONGEST_GREETING_HERE_MS);
      return await openInsistently(target, settings, greetingTimeout);
    } catch (thrown) {
      const error = /** @type {SteveError} */ (thrown);
      const mayPass = error.code === 'ERR_STEVE_CONNECT' || error.code === 'ERR_STEVE_TIMEOUT';
      if (!mayPass || 'denied' in error) throw error;
      await pause(Math.min(delay, timeLeft()), settings.signal);
      if (timeLeft() > 1) continue;
      const message = `RV was not ready within ${limit} ms. ${error.message}`;
      throw steveError('ERR_STEVE_TIMEOUT', message, { cause: error });
    }
  }
}

module.exports = { openOnce, openWhenThere, pause, readOptions };
