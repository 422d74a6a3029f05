'use strict';
// One client of the broker: what it may ask, and what becomes of each of its messages.

const { version } = require('../../package.json');
const { steveError } = require('../errors');
const { Call, batchResponder } = require('./call');
const { EventFeed } = require('./event-feed');
const { RPC, errorResponse, isId, isRequest, notification } = require('./json-rpc');
const { findMethod } = require('./methods');
const { bindParams } = require('./params');
const { Schedule } = require('./schedule');
const { Transport } = require('./transport');

/** @import { Respond } from './call' */
/** @import { RpcError } from './json-rpc' */

/**
 * What all sessions share.
 * @typedef {object} Commons
 * @property {import('./upstream').Upstream} upstream
 * @property {import('./transport').Budgets} budgets
 * @property {((offered: unknown) => boolean) | null} checkToken
 */

const MAX_REQUEST_BYTES = 16 * 1024 * 1024;
const MAX_BATCH = 64;
const MAX_AUTH_BYTES = 4096;
const AUTH_TIMEOUT_MS = 10_000;

const NOT_A_REQUEST = {
  code: 'ERR_STEVE_PROTOCOL',
  message: 'This is not a JSON-RPC 2.0 request, with params that are an array or an object.',
  rpcCode: RPC.INVALID_REQUEST,
};
const LONG_BATCH = {
  code: 'ERR_STEVE_LIMIT',
  message: `A batch may hold ${MAX_BATCH} requests.`,
  rpcCode: RPC.INVALID_REQUEST,
};
const NOT_ADMITTED = {
  code: 'ERR_STEVE_AUTH',
  message: 'The first request must be auth, with the right token.',
};

class Session {
  /** Whether large arrays of numbers in its results may be packed. */
  packed = false;
  /** How many of its requests still await a response. */
  unsettled = 0;

  /** Nothing more is read; the connection ends once pending requests are answered. */
  #finishing = false;
  /** @type {number | undefined} given when it first runs Python */
  #scopeNumber;
  #refused = false;
  #saidHello = false;
  /** @type {NodeJS.Timeout | undefined} */
  #authDeadline;
  #checkToken;
  #authorized;

  /**
   * @param {import('node:net').Socket} socket
   * @param {Commons} commons
   */
  constructor(socket, { upstream, budgets, checkToken }) {
    this.upstream = upstream;
    this.#checkToken = checkToken;
    this.#authorized = !checkToken;
    const longestLine = checkToken ? MAX_AUTH_BYTES : MAX_REQUEST_BYTES;
    this.transport = new Transport(socket, budgets, longestLine, () => this.#takeTurn());
    this.events = new EventFeed(upstream, this.transport, (count) => this.#reportMissed(count));
    this.schedule = new Schedule(upstream, {
      isReady: () => !this.transport.outbox.isCongested,
      start: (call, bridge) => this.#start(call, bridge),
    });
    if (checkToken) {
      const late = { code: 'ERR_STEVE_AUTH', message: 'No token came in time.' };
      this.#authDeadline = setTimeout(() => this.dismiss(late), AUTH_TIMEOUT_MS);
    }
    socket.on('close', () => this.#leave());
  }

  /** @param {boolean} packed */
  greet(packed) {
    this.#saidHello = true;
    this.packed = packed;
    return {
      broker: 'steve-parse',
      version,
      needsToken: !this.#authorized,
      connected: this.upstream.isConnected,
      timeout: this.upstream.timeout,
      longestRequest: MAX_REQUEST_BYTES,
    };
  }

  /** @param {unknown} token */
  authorize(token) {
    if (this.#checkToken?.(token) === false) throw this.#refuse();
    this.#authorized = true;
    this.transport.inbox.cutter.longestLine = MAX_REQUEST_BYTES;
    clearTimeout(this.#authDeadline);
    return true;
  }

  /** Gives what its Python names are kept under in RV, until it leaves. */
  useScope() {
    return this.upstream.scope((this.#scopeNumber ??= ++this.upstream.scopeCount));
  }

  /**
   * Clients that never said hello may know no notification but `event`.
   * @param {string} method
   * @param {object} params
   */
  notify(method, params) {
    if (this.#saidHello && this.#authorized) this.#respond(notification(method, params));
  }

  /** @param {RpcError} error */
  dismiss(error) {
    this.#respond(errorResponse(null, error));
    this.#finish();
  }

  /** For when the broker stops. */
  close() {
    this.#finish();
    this.transport.destroySoon();
  }

  /** @param {number} bytes of a response */
  hasRoomFor(bytes) {
    return this.transport.outbox.account.hasRoomFor(bytes);
  }

  /**
   * @param {Call} call that Steve is done with, or never got
   * @param {number} resultBytes
   */
  release(call, resultBytes) {
    this.transport.inbox.account.add(-call.requestBytes);
    this.transport.scheduleTurn();
    this.schedule.finish(call, resultBytes);
  }

  /** @type {Respond} */
  #respond = (response) => {
    if (response === null) this.transport.scheduleTurn();
    else this.transport.send(response);
  };

  /** @param {number} count */
  #reportMissed(count) {
    const message = `${count} events were left out, because they were not read fast enough.`;
    if (this.#saidHello) this.notify('missed', { count });
    else this.#respond(errorResponse(null, steveError('ERR_STEVE_LIMIT', message)));
  }

  #refuse() {
    this.#refused = true;
    this.#finish();
    return NOT_ADMITTED;
  }

  #finish() {
    this.#finishing = true;
    clearTimeout(this.#authDeadline);
    this.transport.ignoreInput();
  }

  #leave() {
    this.#finish();
    this.schedule.close();
    this.events.close();
    if (this.#scopeNumber) this.upstream.forgetScope(this.#scopeNumber, this.schedule.bridge);
  }

  #takeTurn() {
    const { transport } = this;
    this.events.catchUp();
    this.schedule.advance();
    const wantsInput = this.#takeMessages();
    this.schedule.advance();
    if (wantsInput && transport.inputEnded) this.#finish();
    transport.wantInput(wantsInput);
    if (this.#finishing && this.unsettled === 0) transport.end();
  }

  /** Returns whether it stopped for lack of input. */
  #takeMessages() {
    const { inbox, outbox } = this.transport;
    while (!inbox.isEmpty) {
      if (this.#finishing || this.schedule.isFull || outbox.isCongested) return false;
      const { message, bytes } = inbox.take();
      if (Array.isArray(message) && message.length > 0) this.#acceptBatch(message, bytes);
      else this.#accept(message, bytes, this.#respond);
    }
    if (this.#finishing) return false;
    if (!inbox.unreadable) return true;
    // This is what makes a web page's POST to localhost harmless: its body is never reached.
    const { code, message } = inbox.unreadable;
    this.dismiss({ code, message, rpcCode: RPC.PARSE_ERROR });
    return false;
  }

  /**
   * @param {unknown[]} batch
   * @param {number} bytes
   */
  #acceptBatch(batch, bytes) {
    if (batch.length > MAX_BATCH) {
      new Call(this, null, bytes, this.#respond).reject(LONG_BATCH);
      return;
    }
    const respond = batchResponder(batch.length, this.transport);
    for (const message of batch) this.#accept(message, bytes / batch.length, respond);
  }

  /**
   * @param {any} message
   * @param {number} bytes
   * @param {Respond} respond
   */
  #accept(message, bytes, respond) {
    const valid = isRequest(message);
    const call = new Call(this, valid || isId(message?.id) ? message.id : null, bytes, respond);
    try {
      const isOpenToAll = valid && (message.method === 'auth' || message.method === 'hello');
      if (this.#refused || !(this.#authorized || isOpenToAll)) throw this.#refuse();
      if (!valid) throw NOT_A_REQUEST;
      const method = (call.method = findMethod(message.method));
      const params = (call.params = bindParams(message.method, method, message.params));
      if (method.answer) call.resolve(JSON.stringify(method.answer(params, this)));
      else this.schedule.add(call, params.timeout);
    } catch (error) {
      call.reject(/** @type {RpcError} */ (error));
    }
  }

  /**
   * @param {Call} call
   * @param {import('../bridge/bridge').Bridge} bridge
   */
  #start(call, bridge) {
    try {
      call.method?.start?.(bridge, call.params, call, this);
    } catch (error) {
      call.reject(/** @type {RpcError} */ (error));
    }
  }
}

module.exports = { Session };
