'use strict';

const { RPC, errorResponse, isRequest, resultResponse } = require('./json-rpc');
const { runMethod } = require('./methods');

/** @typedef {(response: string | null) => void} Respond null answers a notification */

const MAX_BATCH = 64;

/** One request on its way. It holds a place in its client's allowance until it is answered. */
class Call {
  #id;
  #allowance;
  #started;
  #respond;

  /**
   * @param {import('./json-rpc').Id | undefined} id
   * @param {import('./allowance').Allowance} allowance
   * @param {Respond} respond
   */
  constructor(id, allowance, respond) {
    this.#id = id;
    this.#allowance = allowance;
    this.#started = allowance.take();
    this.#respond = respond;
  }

  /** @param {string} json */
  resolve(json) {
    this.#finish(resultResponse(this.#id ?? null, json));
  }

  /** @param {import('./json-rpc').RpcError} error */
  reject(error) {
    this.#finish(errorResponse(this.#id, error));
  }

  /** @param {string} response */
  #finish(response) {
    this.#allowance.release(this.#started, response.length);
    this.#respond(this.#id === undefined ? null : response);
  }
}

/**
 * @param {import('./session').Session} session
 * @param {any} message
 * @param {Respond} respond
 */
function runRequest(session, message, respond) {
  if (!isRequest(message)) {
    const error = { code: 'ERR_STEVE_PROTOCOL', message: 'This is not a JSON-RPC 2.0 request.' };
    respond(errorResponse(message?.id, { ...error, rpcCode: RPC.INVALID_REQUEST }));
    return;
  }
  const call = new Call(message.id, session.allowance, respond);
  try {
    runMethod(session, message, call);
  } catch (error) {
    call.reject(/** @type {Error} */ (error));
  }
}

/**
 * Runs a request or a batch of them, and responds exactly once.
 * @param {import('./session').Session} session
 * @param {unknown} message
 * @param {Respond} respond
 */
function runMessage(session, message, respond) {
  if (!Array.isArray(message) || message.length === 0) {
    runRequest(session, message, respond);
  } else if (message.length > MAX_BATCH) {
    const error = { code: 'ERR_STEVE_LIMIT', message: `A batch may hold ${MAX_BATCH} requests.` };
    respond(errorResponse(null, { ...error, rpcCode: RPC.INVALID_REQUEST }));
  } else {
    /** @type {(string | null)[]} */
    const responses = [];
    /** @type {Respond} */
    const collect = (response) => {
      if (responses.push(response) < message.length) return;
      const wanted = responses.filter((each) => each !== null);
      respond(wanted.length ? `[${wanted}]` : null);
    };
    for (const request of message) runRequest(session, request, collect);
  }
}

module.exports = { runMessage };
