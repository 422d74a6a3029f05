'use strict';
// Memory that all clients share. Each may hold only as much as is still free, so however many of
// them stall, room is left for the others.

// Every client may hold this much, whatever the others do.
const ASSURED_BYTES = 256 * 1024;
const STALLED_SECONDS = 5;

/** One client's part of a budget. */
class Account {
  held = 0;
  /** For how long the client has kept the broker waiting, or null if it does not. */
  stalledSeconds = /** @type {number | null} */ (null);
  #open = true;
  #budget;

  /**
   * @param {Budget} budget
   * @param {() => void} dropClient
   */
  constructor(budget, dropClient) {
    this.#budget = budget;
    this.dropClient = dropClient;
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

  /**
   * Called whenever the client has made progress.
   * @param {boolean} more whether it must do more before what it holds can be freed
   */
  expect(more) {
    this.stalledSeconds = more ? 0 : null;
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
  // Counting ticks, and not reading the clock, blames no client for a time when we were busy.
  #ticks = setInterval(() => this.#dropStalled(), 1000).unref();
  #bytes;

  /** @param {number} bytes */
  constructor(bytes) {
    this.free = this.#bytes = bytes;
  }

  /** @param {() => void} dropClient */
  openAccount(dropClient) {
    const account = new Account(this, dropClient);
    this.accounts.add(account);
    return account;
  }

  close() {
    clearInterval(this.#ticks);
  }

  /** A client that has stalled is left alone for as long as memory is plentiful. */
  #dropStalled() {
    const stalled = [];
    for (const account of this.accounts) {
      if (account.stalledSeconds === null) continue;
      if (++account.stalledSeconds > STALLED_SECONDS) stalled.push(account);
    }
    for (const account of stalled.sort((a, b) => b.held - a.held)) {
      if (this.free >= 0.75 * this.#bytes || account.held <= ASSURED_BYTES) return;
      account.close();
      account.dropClient();
    }
  }
}

module.exports = { Account, Budget };
