'use strict';
// A subscription as an async iterator.

const { steveError } = require('../errors');
const { MAX_TIMEOUT } = require('../wire/deadlines');
const { Queue } = require('../wire/queue');
const { promised } = require('../wire/request');

/** @import * as Types from '../../types/bridge' */
/** @import { Outcome } from '../wire/request' */
/** @import { Subscriptions } from './subscriptions' */
/** @typedef {IteratorResult<Types.SteveEvent, undefined>} Result */

// RV cannot be asked to wait, so these bound what a slow reader costs.
const MAX_UNREAD = 10_000;
const MAX_UNREAD_LENGTH = 64 * 1024 * 1024;

/** @type {Result} */
const DONE = Object.freeze({ done: true, value: undefined });

/** @implements {Types.EventStream} */
class EventStream {
  /** @type {Queue<Types.SteveEvent>} */
  #unread = new Queue();
  #unreadLength = 0;
  /** @type {Queue<Outcome<Result>>} */
  #readers = new Queue();
  #hasEnded = false;
  /** @type {Error | null} thrown once, after the events that came before it */
  #failure = null;
  /** @type {NodeJS.Timeout | undefined} */
  #timer;
  #subscriptions;
  #wanted;
  #timeout;

  /**
   * @param {Subscriptions} subscriptions
   * @param {(string | RegExp)[]} wanted
   * @param {Types.RequestOptions} options
   */
  constructor(subscriptions, wanted, options) {
    this.#subscriptions = subscriptions;
    this.#wanted = wanted;
    this.#timeout = options.timeout;
    this.ready = subscriptions.add(wanted, this.#take, options, this.#end);
    this.ready.catch(this.#end);
  }

  /** @returns {Promise<Result>} */
  next() {
    return promised((reader) => {
      this.#readers.push(reader);
      this.#serve();
    });
  }

  async return() {
    this.#end(null);
    this.#failure = null;
    this.#unread = new Queue();
    return DONE;
  }

  [Symbol.asyncIterator]() {
    return this;
  }

  async [Symbol.asyncDispose]() {
    await this.return();
  }

  /** @type {Types.Listener} */
  #take = (content, event, details) => {
    if (this.#unread.length >= MAX_UNREAD || this.#unreadLength >= MAX_UNREAD_LENGTH) {
      const message = `Events came faster than they were read, and ${this.#unread.length} were waiting.`;
      return this.#end(steveError('ERR_STEVE_LIMIT', message));
    }
    this.#unread.push({ event, content, details });
    this.#unreadLength += content.length;
    this.#serve();
  };

  /** @param {Error | null} failure */
  #end = (failure) => {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#failure = failure;
    if (failure?.name === 'AbortError') this.#unread = new Queue();
    // Nobody waits for RV to hear of it, since a dialog may be holding it up.
    this.#subscriptions.remove(this.#wanted, this.#take).catch(() => {});
    this.#serve();
  };

  #serve() {
    for (let reader; (this.#unread.length || this.#hasEnded) && (reader = this.#readers.shift());) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#answer(reader);
    }
    const timeout = this.#timeout;
    if (this.#readers.length === 0 || !timeout || timeout > MAX_TIMEOUT) return;
    this.#timer ??= setTimeout(() => {
      const message = `No event ${this.#wanted.join(' or ')} came within ${timeout} ms.`;
      this.#end(steveError('ERR_STEVE_TIMEOUT', message));
    }, timeout);
  }

  /** @param {Outcome<Result>} reader */
  #answer(reader) {
    const value = this.#unread.shift();
    if (value) {
      this.#unreadLength -= value.content.length;
      reader.resolve({ done: false, value });
    } else if (this.#failure) {
      reader.reject(this.#failure);
      this.#failure = null;
    } else {
      reader.resolve(DONE);
    }
  }
}

/** @param {Types.EventStream} stream */
async function firstOf(stream) {
  for await (const event of stream) return event;
  throw steveError('ERR_STEVE_CLOSED', 'The bridge was closed.');
}

module.exports = { EventStream, firstOf };
