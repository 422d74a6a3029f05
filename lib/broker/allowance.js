'use strict';

const FIRST = 16;
const MOST = 1024;
const PATIENCE_MS = 50;
const REPLY_BUDGET_BYTES = 4 * 1024 * 1024;

/**
 * How many requests one client may have with Steve. It grows while replies are quick and small, and
 * halves when they are not, so that others wait little behind it and unread replies stay few.
 */
class Allowance {
  #size = FIRST;
  used = 0;

  get hasRoom() {
    return this.used < this.#size;
  }

  /**
   * @param {number} milliseconds that a request took
   * @param {number} bytes of its response
   */
  adjust(milliseconds, bytes) {
    const strained = milliseconds > PATIENCE_MS || bytes * this.#size > REPLY_BUDGET_BYTES;
    this.#size = strained ? Math.ceil(this.#size / 2) : Math.min(this.#size + 1, MOST);
  }
}

module.exports = { Allowance };
