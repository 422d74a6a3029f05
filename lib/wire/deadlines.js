'use strict';

const { performance } = require('node:perf_hooks');
const { Queue } = require('./queue');

/**
 * @typedef {Pick<import('./request').Request<any>,
 *   'timeout' | 'settled' | 'deadline' | 'timer' | 'expire'>} AnyRequest
 */

// Past this, Node would fire a timer at once.
const MAX_TIMEOUT = 2 ** 31 - 1;

/**
 * Times requests out. Those with the usual timeout expire in the order they came, so they share one
 * timer; one each would be a good part of the cost of a request.
 */
class Deadlines {
  /** @type {Queue<AnyRequest>} */
  #waiting = new Queue();
  /** @type {NodeJS.Timeout | undefined} */
  #timer;
  #usualTimeout;

  /** @param {number} usualTimeout */
  constructor(usualTimeout) {
    this.#usualTimeout = usualTimeout;
  }

  /**
   * @param {AnyRequest} request
   * @param {number} [now] from one who has just read the clock
   */
  watch(request, now) {
    const { timeout } = request;
    if (timeout === 0 || timeout > MAX_TIMEOUT) return;
    if (timeout !== this.#usualTimeout) {
      request.timer = setTimeout(() => request.expire(), timeout);
      return;
    }
    while (this.#waiting.first?.settled) this.#waiting.shift();
    request.deadline = (now ?? performance.now()) + timeout;
    this.#waiting.push(request);
    this.#timer ??= setTimeout(this.#expire, timeout);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #expire = () => {
    const now = performance.now();
    let first;
    while ((first = this.#waiting.first) && (first.settled || first.deadline <= now)) {
      this.#waiting.shift()?.expire();
    }
    this.#timer = first && setTimeout(this.#expire, first.deadline - now);
  };
}

module.exports = { Deadlines, MAX_TIMEOUT };
