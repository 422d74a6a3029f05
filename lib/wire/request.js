'use strict';
// One thing sent to Steve, and the ways in which waiting for it can end.

const { argumentError, steveError } = require('../errors');
const { onAbort } = require('./on-abort');

/**
 * A pair of callbacks and not a promise, which would be a fifth of the broker's work on a request.
 * @template T
 * @typedef {{ resolve(value: T): void, reject(error: any): void }} Outcome
 */

/** @param {AbortSignal} signal */
function abortError(signal) {
  return steveError('ERR_STEVE_ABORTED', 'The request was aborted.', {
    name: 'AbortError',
    cause: signal.reason,
  });
}

/** @param {unknown} timeout */
function checkTimeout(timeout) {
  if (typeof timeout === 'number' && timeout >= 0) return;
  throw argumentError('The timeout must be a number of milliseconds, or 0 for none.');
}

/**
 * Throws if it is no signal, or has been aborted.
 * @param {AbortSignal} signal
 */
function checkSignal(signal) {
  if (typeof signal?.aborted !== 'boolean')
    throw argumentError('The signal must be an AbortSignal.');
  if (signal.aborted) throw abortError(signal);
}

/** @template T */
class Request {
  settled = false;
  // One or the other is set by Deadlines.
  deadline = Infinity;
  /** @type {NodeJS.Timeout | undefined} */
  timer;
  /** @type {(() => void) | undefined} */
  #stopListening;
  #interpret;
  #outcome;

  /**
   * @param {(reply: Buffer) => T} interpret
   * @param {Outcome<T>} outcome
   * @param {number} timeout
   * @param {AbortSignal} [signal]
   */
  constructor(interpret, outcome, timeout, signal) {
    checkTimeout(timeout);
    this.timeout = timeout;
    this.#interpret = interpret;
    this.#outcome = outcome;
    if (signal !== undefined) this.#listenTo(signal);
  }

  /**
   * Does nothing if the request has timed out or was aborted: a late reply is discarded.
   * @param {Buffer} reply
   */
  answer(reply) {
    if (!this.#settle()) return;
    let value;
    try {
      value = this.#interpret(reply);
    } catch (error) {
      this.#outcome.reject(
        Object.assign(/** @type {Error} */ (error), { reply: reply.toString() }),
      );
      return;
    }
    this.#outcome.resolve(value);
  }

  /** @param {Error} error */
  fail(error) {
    if (this.#settle()) this.#outcome.reject(error);
  }

  expire() {
    if (this.settled) return;
    this.fail(steveError('ERR_STEVE_TIMEOUT', `Steve did not answer within ${this.timeout} ms.`));
  }

  /** @param {AbortSignal} signal */
  #listenTo(signal) {
    checkSignal(signal);
    this.#stopListening = onAbort(signal, () => this.fail(abortError(signal)));
  }

  #settle() {
    if (this.settled) return false;
    if (this.timer) clearTimeout(this.timer);
    this.#stopListening?.();
    return (this.settled = true);
  }
}

/**
 * Runs `start` with the outcome of the promise that this returns. What it throws rejects that too.
 * @template T
 * @param {(outcome: Outcome<T>) => void} start
 * @returns {Promise<T>}
 */
function promised(start) {
  return new Promise((resolve, reject) => start({ resolve, reject }));
}

/** Promise.withResolvers, which Node 20 lacks. */
function withResolvers() {
  /** @type {Outcome<any>} */
  let outcome = { resolve() {}, reject() {} };
  const promise = promised((/** @type {Outcome<any>} */ made) => (outcome = made));
  return { promise, ...outcome };
}

module.exports = { Request, abortError, checkSignal, checkTimeout, promised, withResolvers };
