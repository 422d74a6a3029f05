'use strict';
// What is to be sent to Steve, and what waits for its answer. Replies carry no id, so each belongs
// to the oldest request that was sent.

const { steveError } = require('../errors');
const { Queue } = require('./queue');

/** @import { Outlet } from './outlet' */
/** @import { Request } from './request' */

/** @typedef {'reply' | 'pong'} Answer */

/**
 * @typedef {object} Outgoing
 * @property {string | Buffer} frame bytes if it has no answer
 * @property {number} length in bytes
 * @property {number} end the outlet's position after it, once it is written
 * @property {Request<any>} request
 * @property {Answer | null} awaits
 * @property {{ event: string, text: string }} [recorded]
 */

const MAX_PENDING = 1_000_000;
const MAX_UNSENT_BYTES = 512 * 1024 * 1024;
// Requests made together share a write, but one small enough that Steve starts while more are made.
const WRITE_BYTES = 8 * 1024;
// With this many to answer Steve is not waiting, and fewer writes are cheaper.
const BUSY_ANSWERS = 128;
const BUSY_WRITE_BYTES = 32 * 1024;
const NO_REPLY = Buffer.alloc(0);

class Pipeline {
  /** @type {Queue<Outgoing>} */
  #unsent = new Queue();
  /** @type {Record<Answer, Queue<Outgoing>>} */
  #awaiting = { reply: new Queue(), pong: new Queue() };
  #unsentBytes = 0;
  #lastEnd = 0;
  #flushScheduled = false;

  /** @param {Outlet} outlet */
  constructor(outlet) {
    this.outlet = outlet;
  }

  get answersDue() {
    return this.#awaiting.reply.length + this.#awaiting.pong.length;
  }

  get awaitsReply() {
    return this.#awaiting.reply.length > 0;
  }

  /** Steve has finished with all that was sent. */
  get isIdle() {
    return this.outlet.hasConfirmed(this.#lastEnd);
  }

  /**
   * @param {Request<any>} request fails at once if there is no room for it
   * @param {import('./frames').Measured} frame
   * @param {Outgoing['awaits']} awaits
   * @param {Outgoing['recorded']} [recorded]
   */
  add(request, { data: frame, length }, awaits, recorded) {
    const pending = this.#unsent.length + this.answersDue;
    if (pending >= MAX_PENDING || this.#unsentBytes + length > MAX_UNSENT_BYTES) {
      request.fail(steveError('ERR_STEVE_LIMIT', 'Too much is waiting for Steve already.'));
      return;
    }
    this.#unsent.push({ frame, length, end: 0, request, awaits, recorded });
    this.#unsentBytes += length;
    // With nothing else under way RV is waiting, so the first request does not wait for company.
    if (pending === 0 || this.#unsentBytes >= this.#writeBytes) {
      this.flush();
    } else if (!this.#flushScheduled) {
      this.#flushScheduled = true;
      process.nextTick(this.flush);
    }
  }

  /** Writes only while the outlet keeps up. What gives up before its turn is never sent. */
  flush = () => {
    this.#flushScheduled = false;
    const { outlet } = this;
    let text = '';
    let textLength = 0;
    for (let next; !outlet.isFull && (next = this.#unsent.shift());) {
      const { frame, length, request, awaits } = next;
      this.#unsentBytes -= length;
      next.frame = '';
      if (request.settled) continue;
      this.#lastEnd = next.end = outlet.position + textLength + length;
      if (awaits) this.#awaiting[awaits].push(next);

      if (typeof frame === 'string') {
        text += frame;
        textLength += length;
      }
      if (text && (typeof frame !== 'string' || textLength >= BUSY_WRITE_BYTES)) {
        outlet.write(text, textLength);
        text = '';
        textLength = 0;
      }
      if (typeof frame !== 'string') this.#post(frame, request);
    }
    if (text) outlet.write(text, textLength);
  };

  /**
   * Gives what an answer belongs to.
   * @param {Answer} answer
   */
  takeAnswered(answer) {
    const sent = this.#awaiting[answer].shift();
    if (sent) this.outlet.confirm(sent.end);
    return sent;
  }

  /** @param {Error} reason */
  failAll(reason) {
    for (const queue of [this.#awaiting.reply, this.#awaiting.pong, this.#unsent]) {
      for (let next; (next = queue.shift());) next.request.fail(reason);
    }
  }

  get #writeBytes() {
    return this.answersDue < BUSY_ANSWERS ? WRITE_BYTES : BUSY_WRITE_BYTES;
  }

  /**
   * @param {Buffer} frame
   * @param {Request<void>} request
   */
  #post(frame, request) {
    this.outlet.write(frame, frame.length, (cause) => {
      if (cause) request.fail(steveError('ERR_STEVE_CLOSED', cause.message, { cause }));
      else request.answer(NO_REPLY);
    });
  }
}

module.exports = { Pipeline };
