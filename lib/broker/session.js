'use strict';
// One client of the broker: its token, its subscriptions, and when its requests may run.

const { Allowance } = require('./allowance');
const { runMessage } = require('./call');
const { RPC, errorResponse, eventNotification, isRequest, resultResponse } = require('./json-rpc');
const { Transport } = require('./transport');

/** @import { ErrorCode } from '../../types' */

const MAX_REQUEST_BYTES = 16 * 1024 * 1024;
const MAX_AUTH_BYTES = 4096;
const AUTH_TIMEOUT_MS = 10_000;

class Session {
  allowance = new Allowance();
  /** @type {Set<string>} that this client has subscribed to */
  events = new Set();
  /** @type {import('../../types/bridge').Listener} */
  listener = (content, event) => this.#respond(eventNotification(event, content));

  /** Nothing more is run; the connection ends once pending requests are answered. */
  #finishing = false;
  /** @type {NodeJS.Timeout | undefined} */
  #authDeadline;
  #transport;
  #checkToken;
  #authorized;

  /**
   * @param {import('node:net').Socket} socket
   * @param {import('./upstream').Upstream} upstream
   * @param {((offered: unknown) => boolean) | null} checkToken
   */
  constructor(socket, upstream, checkToken) {
    this.upstream = upstream;
    this.#checkToken = checkToken;
    this.#authorized = !checkToken;
    const longestLine = checkToken ? MAX_AUTH_BYTES : MAX_REQUEST_BYTES;
    this.#transport = new Transport(socket, longestLine, () => this.#takeTurn());
    if (checkToken) {
      const giveUp = () => this.dismiss('ERR_STEVE_AUTH', 'No token came in time.');
      this.#authDeadline = setTimeout(giveUp, AUTH_TIMEOUT_MS);
    }
    socket.on('close', () => {
      this.#finish();
      for (const event of this.events) {
        upstream.subscriptions.remove(event, this.listener).catch(() => {});
      }
    });
  }

  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ id?: unknown, rpcCode?: number }} [details]
   */
  dismiss(code, message, { id, rpcCode } = {}) {
    this.#respond(errorResponse(id, { code, message, rpcCode }));
    this.#finish();
  }

  /** For when the broker stops. */
  close() {
    this.#finish();
    this.#transport.destroySoon();
  }

  #finish() {
    this.#finishing = true;
    clearTimeout(this.#authDeadline);
    this.#transport.ignoreInput();
  }

  /** @type {import('./call').Respond} */
  #respond = (response) => this.#transport.send(response);

  #takeTurn() {
    this.allowance.review();
    const wantsInput = !this.#finishing && this.#runMessages();
    if (wantsInput && this.#transport.inputEnded) this.#finish();
    this.#transport.wantInput(wantsInput);
    if (this.#finishing && this.allowance.isIdle) this.#transport.end();
  }

  /** Returns whether it stopped for lack of input. */
  #runMessages() {
    const { messages, unreadable } = this.#transport;
    while (messages.length > 0) {
      if (this.#finishing || !this.allowance.hasRoom || this.#transport.isCongested) return false;
      const message = messages.shift();
      if (message?.method === 'auth' || !this.#authorized) this.#authorize(message);
      else runMessage(this, message, this.#respond);
    }
    if (this.#finishing) return false;
    if (!unreadable) return true;
    // This is what makes a web page's POST to localhost harmless: its body is never reached.
    this.dismiss(unreadable.code, unreadable.message, { rpcCode: RPC.PARSE_ERROR });
    return false;
  }

  /** @param {any} message */
  #authorize(message) {
    const offered = message?.method === 'auth' ? message.params?.[0] : undefined;
    if (!isRequest(message) || this.#checkToken?.(offered) === false) {
      const advice = 'The first request must be auth, with the right token.';
      this.dismiss('ERR_STEVE_AUTH', advice, { id: message?.id });
      return;
    }
    this.#authorized = true;
    this.#transport.longestLine = MAX_REQUEST_BYTES;
    clearTimeout(this.#authDeadline);
    if (message.id !== undefined) this.#respond(resultResponse(message.id, 'true'));
  }
}

module.exports = { Session };
