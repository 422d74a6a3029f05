'use strict';
// One client's socket. It is read only as fast as its messages are taken and there is room for them.

const { Account } = require('./budget');
const { Inbox } = require('./inbox');
const { Outbox } = require('./outbox');

/** @typedef {Record<'input' | 'output', import('./budget').Budget>} Budgets */

const LINGER_MS = 2000;
const RETRY_MS = 10;
// A client with many requests under way reads these, and sends more, while the rest are answered.
const MESSAGES_PER_WRITE = 256;

class Transport {
  stalledSeconds = 0;
  #turnScheduled = false;
  #unflushed = 0;
  #ignoringInput = false;
  /** @type {NodeJS.Timeout | undefined} */
  #retry;
  /** @type {NodeJS.Timeout | undefined} */
  #linger;
  #socket;
  #onTurn;

  /**
   * @param {import('node:net').Socket} socket
   * @param {Budgets} budgets
   * @param {number} longestLine
   * @param {() => void} onTurn called when there may be messages to take, or room to answer them
   */
  constructor(socket, budgets, longestLine, onTurn) {
    this.#socket = socket;
    this.#onTurn = onTurn;
    this.inbox = new Inbox(new Account(budgets.input, this), longestLine);
    this.outbox = new Outbox(socket, new Account(budgets.output, this));
    socket.on('data', (chunk) => this.#receive(chunk));
    socket.on('end', () => this.#receive(null));
    socket.on('drain', () => {
      this.stalledSeconds = 0;
      this.#takeTurn();
    });
    socket.on('error', () => {}); // 'close' follows
    socket.on('close', () => {
      clearTimeout(this.#linger);
      this.inbox.account.close();
      this.outbox.account.close();
    });
  }

  /** Counting ticks, and not reading the clock, blames no client for a time when we were busy. */
  countSecond() {
    const isAwaited = this.outbox.isCongested || this.inbox.isInLongLine;
    this.stalledSeconds = isAwaited ? this.stalledSeconds + 1 : 0;
  }

  drop() {
    this.#socket.destroy();
  }

  get inputEnded() {
    return this.#socket.readableEnded;
  }

  /** @param {import('./json-rpc').Message} message */
  send(message) {
    for (const part of message) this.outbox.add(part);
    this.outbox.add('\n');
    if (++this.#unflushed === MESSAGES_PER_WRITE) this.#flush();
    this.scheduleTurn();
  }

  /** Responses that are ready together then share a write. */
  scheduleTurn() {
    if (this.#turnScheduled) return;
    this.#turnScheduled = true;
    process.nextTick(() => {
      this.#turnScheduled = false;
      this.#takeTurn();
    });
  }

  /** @param {boolean} wanted */
  wantInput(wanted) {
    if (this.#ignoringInput || (wanted && this.inbox.makeRoom())) {
      this.#socket.resume();
      return;
    }
    this.#socket.pause();
    clearTimeout(this.#retry);
    if (wanted) this.#retry = setTimeout(this.#takeTurn, RETRY_MS);
  }

  /** Closing with input unread would reset the connection and lose the last response. */
  ignoreInput() {
    this.#ignoringInput = true;
    this.scheduleTurn();
  }

  /** Does nothing while output waits: a turn comes again when the client has taken some. */
  end() {
    this.outbox.flush();
    if (this.outbox.isEmpty) this.#socket.end(() => this.destroySoon());
  }

  destroySoon() {
    clearTimeout(this.#linger);
    this.#linger = setTimeout(() => this.drop(), LINGER_MS).unref();
  }

  /** @param {Buffer | null} chunk */
  #receive(chunk) {
    if (this.#ignoringInput) return;
    if (!this.outbox.isCongested) this.stalledSeconds = 0;
    this.inbox.receive(chunk);
    this.#takeTurn();
  }

  #flush() {
    this.#unflushed = 0;
    this.outbox.flush();
  }

  #takeTurn = () => {
    if (!this.#socket.writable) return;
    this.#flush();
    this.#onTurn();
  };
}

module.exports = { Transport };
