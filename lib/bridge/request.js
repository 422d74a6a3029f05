'use strict';
// One thing sent to Steve, and the ways in which waiting for it can end.

const { argumentError, steveError } = require('../errors');

/** @param {AbortSignal} signal */
function abortError(signal) {
  return steveError('ERR_STEVE_ABORTED', 'The request was aborted.', {
    name: 'AbortError',
    cause: signal.reason,
  });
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
  /** @type {((value: T) => void) | undefined} */
  #resolve;
  /** @type {((error: unknown) => void) | undefined} */
  #reject;
  #interpret;

  /**
   * @param {(reply: Buffer) => T} interpret
   * @param {number} timeout
   * @param {AbortSignal} [signal]
   */
  constructor(interpret, timeout, signal) {
    if (!(typeof timeout === 'number' && timeout >= 0)) {
      throw argumentError('The timeout must be a number of milliseconds, or 0 for none.');
    }
    if (signal !== undefined && typeof signal?.aborted !== 'boolean') {
      throw argumentError('The signal must be an AbortSignal.');
    }
    if (signal?.aborted) throw abortError(signal);

    this.timeout = timeout;
    this.#interpret = interpret;
    /** @type {Promise<T>} */
    this.promise = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    if (signal) {
      const abort = () => this.fail(abortError(signal));
      signal.addEventListener('abort', abort);
      this.#stopListening = () => signal.removeEventListener('abort', abort);
    }
  }

  /**
   * Does nothing if the request has timed out or was aborted: a late reply is discarded.
   * @param {Buffer} reply
   */
  answer(reply) {
    if (!this.#settle()) return;
    try {
      this.#resolve?.(this.#interpret(reply));
    } catch (error) {
      this.#reject?.(Object.assign(/** @type {Error} */ (error), { reply: reply.toString() }));
    }
  }

  /** @param {Error} error */
  fail(error) {
    if (this.#settle()) this.#reject?.(error);
  }

  expire() {
    if (this.settled) return;
    this.fail(steveError('ERR_STEVE_TIMEOUT', `Steve did not answer within ${this.timeout} ms.`));
  }

  #settle() {
    if (this.settled) return false;
    if (this.timer) clearTimeout(this.timer);
    this.#stopListening?.();
    return (this.settled = true);
  }
}

module.exports = { Request };
