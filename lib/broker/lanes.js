'use strict';
// Whose turn it is on which connection to Steve.
//
// A request that opens a dialog holds up all that is behind it on its connection, and what was sent
// cannot be taken back. So a connection carries the requests of one client at a time.

const { Queue } = require('../wire/queue');

/**
 * @template T
 * @typedef {{ bridge: T, taken: boolean }} Lane
 */

// A turn of quick requests is shorter, and needs no other connection.
const PATIENCE_MS = 20;

/** @template T */
class Lanes {
  /** @type {Lane<T>[]} */
  #lanes = [];
  /** @type {Queue<(lane: Lane<T>) => boolean>} */
  #waiting = new Queue();
  #served = 0;
  /** @type {NodeJS.Timeout | undefined} */
  #patience;
  #onShortage;

  /** @param {() => void} onShortage called for as long as clients wait too long */
  constructor(onShortage) {
    this.#onShortage = onShortage;
  }

  get areWanted() {
    return this.#waiting.length > 0;
  }

  get bridges() {
    return this.#lanes.map(({ bridge }) => bridge);
  }

  /** @param {T} bridge */
  add(bridge) {
    const lane = { bridge, taken: true };
    this.#lanes.push(lane);
    this.release(lane);
  }

  /** @param {T} bridge */
  remove(bridge) {
    this.#lanes = this.#lanes.filter((lane) => lane.bridge !== bridge);
  }

  /**
   * Offers a lane as soon as one is free, which may be at once.
   * @param {(lane: Lane<T>) => boolean} offer returns whether it keeps the lane
   */
  request(offer) {
    const lane = this.#lanes.find(({ taken }) => !taken);
    this.#waiting.push(offer);
    if (lane) this.release(lane);
    else this.#watch();
  }

  /** @param {Lane<T>} lane */
  release(lane) {
    if (!this.#lanes.includes(lane)) return;
    lane.taken = true;
    for (let offer; (offer = this.#waiting.shift());) {
      this.#served++;
      if (offer(lane)) return;
    }
    lane.taken = false;
  }

  #watch() {
    if (this.#patience || !this.areWanted) return;
    const due = this.#served + this.#waiting.length;
    this.#patience = setTimeout(() => {
      this.#patience = undefined;
      if (this.#served < due) this.#onShortage();
      this.#watch();
    }, PATIENCE_MS).unref();
  }
}

module.exports = { Lanes };
