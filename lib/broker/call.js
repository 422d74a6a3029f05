'use strict';
// One request, from when it is read until both the client and Steve are done with it.

const { steveError } = require('../errors');
const { errorResponse, lengthOf, resultResponse, shortErrorResponse } = require('./json-rpc');

/** @import { Id, Message, RpcError } from './json-rpc' */
/** @import { Text } from './outbox' */
/** @import { Session } from './session' */
/** @typedef {(response: Message | null) => void} Respond null answers a notification */

/** @param {number} bytes */
function noRoomError(bytes) {
  const message = `The request ran, but the broker has no room for its result of ${bytes} bytes.`;
  return steveError('ERR_STEVE_LIMIT', `${message} Ask for less at once, or read faster.`);
}

class Call {
  /** Whether the client has its response. After a timeout, Steve may still be at work. */
  settled = false;
  timeout = 0;
  /** Whether that is the broker's default, and not the client's wish. */
  isPatient = false;
  // One or the other is set by Deadlines.
  deadline = Infinity;
  /** @type {NodeJS.Timeout | undefined} */
  timer;
  /** @type {number | undefined} set by the allowance when its turn comes */
  startedAt;
  /** @type {import('./methods').Method | undefined} */
  method;
  /** @type {any} */
  params;
  #session;
  #id;
  #respond;

  /**
   * @param {Session} session
   * @param {Id | undefined} id
   * @param {number} requestBytes
   * @param {Respond} respond
   */
  constructor(session, id, requestBytes, respond) {
    this.#session = session;
    this.#id = id;
    session.unsettled++;
    this.requestBytes = requestBytes;
    this.#respond = respond;
  }

  /** @param {Text} json */
  resolve(json) {
    if (this.#settle()) {
      const id = /** @type {Id} */ (this.#id);
      const fits = this.#session.hasRoomFor(json.length);
      this.#respond(fits ? resultResponse(id, json) : errorResponse(id, noRoomError(json.length)));
    }
    this.#session.release(this, json.length);
  }

  /** @param {RpcError} error */
  reject(error) {
    this.#fail(error);
    this.#session.release(this, error.message.length);
  }

  expire() {
    if (this.settled) return;
    const timeLeft = this.#session.schedule.timeLeftFor(this);
    if (timeLeft > 0) {
      this.timer = setTimeout(() => this.expire(), timeLeft).unref();
      return;
    }
    const error = steveError(
      'ERR_STEVE_TIMEOUT',
      `Steve did not answer within ${this.timeout} ms.`,
    );
    if (this.startedAt === undefined) this.reject(error);
    else this.#fail(error);
  }

  /** For when nobody is left to respond to. */
  forget() {
    this.settled = true;
    this.params = undefined;
    if (this.timer) clearTimeout(this.timer);
  }

  /** @param {RpcError} error */
  #fail(error) {
    if (!this.#settle()) return;
    const id = /** @type {Id} */ (this.#id);
    const response = errorResponse(id, error);
    const fits = this.#session.hasRoomFor(lengthOf(response));
    this.#respond(fits ? response : shortErrorResponse(id, error));
  }

  /** Returns whether a response is due. */
  #settle() {
    if (this.settled) return false;
    this.forget();
    this.#session.unsettled--;
    if (this.#id === undefined) this.#respond(null);
    return this.#id !== undefined;
  }
}

/** @param {Text} text */
const toBytes = (text) => (typeof text === 'string' ? Buffer.from(text) : text);

/**
 * Gathers the responses to a batch, and sends them as one line when the last has come.
 * @param {number} size
 * @param {import('./transport').Transport} transport
 * @returns {Respond}
 */
function batchResponder(size, transport) {
  const { account } = transport.outbox;
  /** @type {Buffer[]} */
  const responses = [];
  return (response) => {
    if (response !== null) {
      const bytes = Buffer.concat([responses.length ? ',' : '[', ...response].map(toBytes));
      responses.push(bytes);
      account.add(bytes.length);
    }
    if (--size > 0 || responses.length === 0) return;
    account.add(-lengthOf(responses));
    transport.send([...responses.splice(0), ']']);
  };
}

module.exports = { Call, batchResponder };
