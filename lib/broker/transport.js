'use strict';
// One client's socket, as lines of JSON. It is read only as fast as its messages are taken.

const { LineCutter, readGoodLines } = require('../parse/line-blocks');
const native = require('../parse/native');
const { read } = require('../parse/options');
const { Queue } = require('../wire/queue');

/** @import { ParseOptions, SteveError } from '../../types' */

const MAX_BACKLOG_BYTES = 64 * 1024 * 1024;
// Responses that are ready together share a write, up to this much.
const WRITE_BYTES = 64 * 1024;
const LINGER_MS = 2000;

/** @type {ParseOptions} */
const STRICT_JSON = { dialect: 'json', bigint: true };

/** @param {string | Buffer} block */
const parseMessages = (block) => read(native.parseLines, block, STRICT_JSON);

class Transport {
  /** @type {Queue<any>} read, and not yet taken */
  messages = new Queue();
  /** @type {SteveError | undefined} the bad line that came after those messages */
  unreadable;

  #output = '';
  #turnScheduled = false;
  #ignoringInput = false;
  /** @type {NodeJS.Timeout | undefined} */
  #linger;
  #socket;
  #cutter;
  #onTurn;

  /**
   * @param {import('node:net').Socket} socket
   * @param {number} longestLine
   * @param {() => void} onTurn called when there may be messages to take, or room to answer them
   */
  constructor(socket, longestLine, onTurn) {
    this.#socket = socket;
    this.#cutter = new LineCutter(longestLine);
    this.#onTurn = onTurn;
    socket.on('data', (chunk) => this.#receive(() => this.#cutter.push(chunk)));
    socket.on('end', () => this.#receive(() => this.#cutter.finish()));
    socket.on('drain', this.#takeTurn);
    socket.on('error', () => {}); // 'close' follows
    socket.on('close', () => clearTimeout(this.#linger));
  }

  /** @param {number} bytes */
  set longestLine(bytes) {
    this.#cutter.longestLine = bytes;
  }

  /** Whether the client has yet to take much of what it was sent. */
  get isCongested() {
    return this.#socket.writableNeedDrain;
  }

  get inputEnded() {
    return this.#socket.readableEnded;
  }

  /** @param {string | null} line null only asks for a turn */
  send(line) {
    if (this.#socket.writableLength + this.#output.length > MAX_BACKLOG_BYTES) {
      this.#socket.destroy();
    }
    if (line !== null && this.#socket.writable) this.#output += `${line}\n`;
    if (this.#output.length >= WRITE_BYTES) this.#flush();
    this.#scheduleTurn();
  }

  /** @param {boolean} wanted */
  wantInput(wanted) {
    if (wanted || this.#ignoringInput) this.#socket.resume();
    else this.#socket.pause();
  }

  /** Closing with input unread would reset the connection and lose the last response. */
  ignoreInput() {
    this.#ignoringInput = true;
    this.#scheduleTurn();
  }

  end() {
    this.#flush();
    this.#socket.end(() => this.destroySoon());
  }

  destroySoon() {
    clearTimeout(this.#linger);
    this.#linger = setTimeout(() => this.#socket.destroy(), LINGER_MS).unref();
  }

  /** @param {() => string | Buffer} takeBlock */
  #receive(takeBlock) {
    if (this.#ignoringInput || this.unreadable) return;
    try {
      const [messages, , error] = readGoodLines(takeBlock(), parseMessages);
      for (const message of messages) this.messages.push(message);
      this.unreadable = error;
    } catch (error) {
      this.unreadable = /** @type {SteveError} */ (error);
    }
    this.#takeTurn();
  }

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
    if (!this.#socket.writable) return;
    this.#flush();
    this.#onTurn();
  };
}

module.exports = { Transport };
