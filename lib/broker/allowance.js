'use strict';

const FIRST = 16;
const MOST = 1024;
const PATIENCE_MS = 50;
const REPLY_BUDGET_BYTES = 4 * 1024 * 1024;

/**
 * How many requests one client may have with Steve. It grows while replies are quick and small, and
 * shrinks when they are not, so that others wait little behind it and unread replies stay few.
 */
class Allowance {
  #size = FIRST;
  #used = 0;
  #reviewedAt = 0;
  // Of the requests released since then:
  #released = 0;
  #earliestStart = Infinity;
  #largestBytes = 0;

  get hasRoom() {
    return this.#used < this.#size;
  }

  get isIdle() {
    return this.#used === 0;
  }

  /** Gives the time, to be handed to release(). */
  take() {
    this.#used++;
    return this.#reviewedAt;
  }

  /**
   * @param {number} started
   * @param {number} bytes of the response
   */
  release(started, bytes) {
    this.#used--;
    this.#released++;
    this.#earliestStart = Math.min(this.#earliestStart, started);
    this.#largestBytes = Math.max(this.#largestBytes, bytes);
  }

  /**
   * Comes before each round of take(), so that the clock is read once for many requests.
   * @param {number} now
   * @returns {boolean} whether any were released since the last review
   */
  review(now) {
    this.#reviewedAt = now;
    if (this.#released === 0) return false;
    const slow = this.#reviewedAt - this.#earliestStart > PATIENCE_MS;
    const wanted = slow ? this.#size / 2 : this.#size + this.#released;
    this.#size = Math.ceil(Math.min(wanted, MOST, REPLY_BUDGET_BYTES / this.#largestBytes));
    this.#released = this.#largestBytes = 0;
    this.#earliestStart = Infinity;
    return true;
  }
}

module.exports = { Allowance };
