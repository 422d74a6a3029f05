'use strict';
// One client of the broker. It is read only as fast as Steve answers it and it takes the answers.

const { Queue } = require('../wire/queue');
const { LineCutter, readGoodLines } = require('../parse/line-blocks');
const native = require('../parse/native');
const { read } = require('../parse/options');
const { Allowance } = require('./allowance');
const { runMessage } = require('./call');
const { RPC, errorResponse, eventNotification, isRequest, resultResponse } = require('./json-rpc');

/** @import { ErrorCode, SteveError } from '../../types' */

const MAX_REQUEST_BYTES = 16 * 1024 * 1024;
const MAX_AUTH_BYTES = 4096;
const MAX_BACKLOG_BYTES = 64 * 1024 * 1024;
// Responses that are ready together share a write, up to this much.
const WRITE_BYTES = 64 * 1024;
const AUTH_TIMEOUT_MS = 10_000;
const LINGER_MS = 2000;

/** @type {import('../../types').ParseOptions} */
const STRICT_JSON = { dialect: 'json', bigint: true };

/** @param {string | Buffer} block */
const parseMessages = (block) => read(native.parseLines, block, STRICT_JSON);

class Client {
  #cutter;
  /** @type {Queue<any>} read, and not yet run */
  #messages = new Queue();
  /** @type {SteveError | undefined} the bad line that came after those messages */
  #unreadable;
  #allowance = new Allowance();
  #output = '';
  #turnScheduled = false;
  /** Nothing more is run; the connection ends once pending requests are answered. */
  #finishing = false;
  /** @type {NodeJS.Timeout | undefined} */
  #deadline;
  #socket;
  #checkToken;
  #authorized;
  /** @type {import('./methods').Session} */
  #session;

  /**
   * @param {import('node:net').Socket} socket
   * @param {import('./upstream').Upstream} upstream
   * @param {((offered: unknown) => boolean) | null} checkToken
   */
  constructor(socket, upstream, checkToken) {
    this.#socket = socket;
    this.#checkToken = checkToken;
    this.#authorized = !checkToken;
    this.#cutter = new LineCutter(checkToken ? MAX_AUTH_BYTES : MAX_REQUEST_BYTES);
    this.#session = {
      upstream,
      allowance: this.#allowance,
      events: new Set(),
      listener: (content, event) => this.#respond(eventNotification(event, content)),
    };
    if (checkToken) {
      const giveUp = () => this.dismiss('ERR_STEVE_AUTH', 'No token came in time.');
      this.#deadline = setTimeout(giveUp, AUTH_TIMEOUT_MS);
    }

    socket.on('data', (chunk) => this.#receive(() => this.#cutter.push(chunk)));
    socket.on('end', () => this.#receive(() => this.#cutter.finish()));
    socket.on('drain', this.#takeTurn);
    socket.on('error', () => {}); // 'close' follows
    socket.on('close', () => {
      this.#finishing = true;
      clearTimeout(this.#deadline);
      const { events, listener } = this.#session;
      for (const event of events) upstream.subscriptions.remove(event, listener).catch(() => {});
    });
  }

  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ id?: unknown, rpcCode?: number }} [details]
   */
  dismiss(code, message, { id, rpcCode } = {}) {
    this.#respond(errorResponse(id, { code, message, rpcCode }));
    this.#finishing = true;
  }

  /** For when the broker stops. */
  close() {
    this.#finishing = true;
    this.#scheduleTurn();
    this.#destroySoon();
  }

  #destroySoon() {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#socket.destroy(), LINGER_MS).unref();
  }

  /** @param {() => string | Buffer} takeBlock */
  #receive(takeBlock) {
    if (this.#finishing || this.#unreadable) return;
    try {
      const [messages, , error] = readGoodLines(takeBlock(), parseMessages);
      for (const message of messages) this.#messages.push(message);
      this.#unreadable = error;
    } catch (error) {
      this.#unreadable = /** @type {SteveError} */ (error);
    }
    this.#takeTurn();
  }

  /** @type {import('./call').Respond} */
  #respond = (response) => {
    if (this.#socket.writableLength + this.#output.length > MAX_BACKLOG_BYTES)
      this.#socket.destroy();
    if (response !== null && this.#socket.writable) this.#output += `${response}\n`;
    if (this.#output.length >= WRITE_BYTES) this.#flush();
    this.#scheduleTurn();
  };

  #flush() {
    if (this.#output) this.#socket.write(this.#output);
    this.#output = '';
  }

  #scheduleTurn() {
    if (this.#turnScheduled) return;
    this.#turnScheduled = true;
    setImmediate(() => {
      this.#turnScheduled = false;
      this.#takeTurn();
    });
  }

  #takeTurn = () => {
    const socket = this.#socket;
    if (!socket.writable) return;
    this.#flush();

    this.#allowance.review();
    const wantsInput = !this.#finishing && this.#runMessages();
    if (wantsInput && socket.readableEnded) this.#finishing = true;
    if (wantsInput || this.#finishing) socket.resume();
    else socket.pause();

    if (this.#finishing && this.#allowance.isIdle && !this.#output) {
      // Closing at once, with input unread, would reset the connection and lose the last response.
      socket.end(() => this.#destroySoon());
    }
  };

  /** Returns whether it stopped for lack of input. */
  #runMessages() {
    while (this.#messages.length > 0) {
      if (this.#finishing || !this.#allowance.hasRoom || this.#socket.writableNeedDrain)
        return false;
      const message = this.#messages.shift();
      if (message?.method === 'auth' || !this.#authorized) this.#authorize(message);
      else runMessage(this.#session, message, this.#respond);
    }
    if (this.#finishing) return false;
    if (!this.#unreadable) return true;
    // This is what makes a web page's POST to localhost harmless: its body is never reached.
    this.dismiss(this.#unreadable.code, this.#unreadable.message, { rpcCode: RPC.PARSE_ERROR });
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
    this.#cutter.longestLine = MAX_REQUEST_BYTES;
    clearTimeout(this.#deadline);
    if (message.id !== undefined) this.#respond(resultResponse(message.id, 'true'));
  }
}

module.exports = { Client };
