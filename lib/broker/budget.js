'use strict';
// Memory that all clients share. Each may hold only as much as is still free, so however many of
// them stall, room is left for the others.

/**
 * @typedef {object} Holder
 * @property {number} stalledSeconds for how long it has kept the broker from freeing what it holds
 * @property {() => void} drop
 */

// Every client may hold this much, whatever the others do.
const ASSURED_BYTES = 256 * 1024;
const STALLED_SECONDS = 5;

/** One client's part of a budget. */
class Account {
  held = 0;
  #open = true;
  #budget;

  /**
   * @param {Budget} budget
   * @param {Holder} holder
   */
  constructor(budget, holder) {
    this.#budget = budget;
    this.holder = holder;
    budget.accounts.add(this);
  }

  /** @param {number} bytes */
  hasRoomFor(bytes) {
    return this.held + bytes <= Math.max(this.#budget.free, ASSURED_BYTES);
  }

  /** @param {number} bytes negative to give them back */
  add(bytes) {
    if (!this.#open) return;
    this.held += bytes;
    this.#budget.free -= bytes;
  }

  close() {
    this.add(-this.held);
    this.#open = false;
    this.#budget.accounts.delete(this);
  }
}

class Budget {
  /** @type {Set<Account>} */
  accounts = new Set();
  #bytes;

  /** @param {number} bytes */
  constructor(bytes) {
    this.free = this.#bytes = bytes;
  }

  /** A client that has stalled is left alone for as long as memory is plentiful. */
  dropStalled() {
    const stalled = [...this.accounts].filter(
      ({ held, holder }) => held > ASSURED_BYTES && holder.stalledSeconds >= STALLED_SECONDS,
    );
    for (const account of stalled.sort((a, b) => b.held - a.held)) {
      if (this.free >= 0.75 * this.#bytes) return;
      account.close();
      account.holder.drop();
    }
  }
}

module.exports = { Account, Budget };
