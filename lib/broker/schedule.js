'use strict';
// When one client's requests go to Steve: in order, on one lane at a time, and within its allowance.

const { performance } = require('node:perf_hooks');
const { Deadlines } = require('../wire/deadlines');
const { Queue } = require('../wire/queue');
const { Allowance } = require('./allowance');

/** @import { Call } from './call' */
/** @import { Bridge } from '../bridge/bridge' */
/** @typedef {import('./lanes').Lane<Bridge>} Lane */

const MAX_WAITING = 1024;

class Schedule {
  /** @type {Queue<Call>} */
  #waiting = new Queue();
  #allowance = new Allowance();
  /** @type {Lane | null} held while Steve has any of the requests */
  #lane = null;
  #laneRequested = false;
  #answeredAt = -Infinity;
  /** The clock is read once for all the calls of a turn. */
  #now = 0;
  #lanes;
  #usualTimeout;
  #deadlines;
  #client;

  /**
   * @param {import('./upstream').Upstream} upstream
   * @param {{ isReady(): boolean, start(call: Call, bridge: Bridge): void }} client
   */
  constructor({ lanes, timeout }, client) {
    this.#lanes = lanes;
    this.#usualTimeout = timeout;
    this.#deadlines = new Deadlines(timeout);
    this.#client = client;
  }

  /** The one that has requests of this client, if Steve has any. */
  get bridge() {
    return this.#lane?.bridge;
  }

  get isFull() {
    return this.#waiting.length >= MAX_WAITING;
  }

  /**
   * Its time runs from the advance() that began this turn.
   * @param {Call} call
   * @param {number} [timeout]
   */
  add(call, timeout) {
    call.timeout = timeout ?? this.#usualTimeout;
    call.isPatient = timeout === undefined;
    this.#deadlines.watch(call, this.#now);
    this.#waiting.push(call);
  }

  advance() {
    this.#review();
    if (!this.#hasNext()) return;
    if (this.#lane) {
      // With others waiting, the turn ends once what was sent is answered.
      if (!this.#lanes.areWanted) this.#startSome(this.#lane);
    } else if (!this.#laneRequested) {
      this.#laneRequested = true;
      this.#lanes.request(this.#offer);
    }
  }

  /**
   * Only Steve's answer frees a place. If a timeout did, a client could bury Steve in requests.
   * @param {Call} call
   * @param {number} bytes of its result
   */
  finish(call, bytes) {
    if (call.startedAt === undefined) return;
    this.#allowance.release(call.startedAt, bytes);
    const lane = this.#lane;
    if (!lane || !this.#allowance.isIdle) return;
    this.#lane = null;
    this.#lanes.release(lane);
  }

  /**
   * A request without a timeout of its own does not pay for a long queue that is moving, or for a
   * client that is slow to read.
   * @param {Call} call
   */
  timeLeftFor(call) {
    if (!call.isPatient) return 0;
    if (call.startedAt === undefined && !this.#client.isReady()) return call.timeout;
    return this.#answeredAt + call.timeout - performance.now();
  }

  /** Forgets what has not been sent. */
  close() {
    this.#deadlines.stop();
    for (let call; (call = this.#waiting.shift());) call.forget();
  }

  /** @param {Lane} lane */
  #offer = (lane) => {
    this.#laneRequested = false;
    this.#review();
    this.#startSome(lane);
    if (this.#allowance.isIdle) return false;
    this.#lane = lane;
    return true;
  };

  #review() {
    this.#now = performance.now();
    if (this.#allowance.review(this.#now)) this.#answeredAt = this.#now;
  }

  #hasNext() {
    while (this.#waiting.first?.settled) this.#waiting.shift();
    return this.#waiting.length > 0 && this.#client.isReady();
  }

  /** @param {Lane} lane */
  #startSome({ bridge }) {
    while (this.#allowance.hasRoom && this.#hasNext()) {
      const call = /** @type {Call} */ (this.#waiting.shift());
      call.startedAt = this.#allowance.take();
      this.#client.start(call, bridge);
    }
  }
}

module.exports = { Schedule };
