'use strict';
// One client's socket. It is read only as fast as its messages are taken and there is room for them.

const { Inbox } = require('./inbox');
const { Outbox } = require('./outbox');

/** @typedef {Record<'input' | 'output', import('./budget').Budget>} Budgets */

const LINGER_MS = 2000;
const RETRY_MS = 10;

class Transport {
  #turnScheduled = false;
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
    const account = budgets.input.openAccount(() => socket.destroy());
    this.inbox = new Inbox(account, longestLine);
    this.outbox = new Outbox(socket, budgets.output);
    socket.on('data', (chunk) => this.#receive(chunk));
    socket.on('end', () => this.#receive(null));
    socket.on('drain', this.#takeTurn);
    socket.on('error', () => {}); // 'close' follows
    socket.on('close', () => {
      clearTimeout(this.#linger);
      account.close();
    });
  }

  get inputEnded() {
    return this.#socket.readableEnded;
  }

  /** @param {import('./json-rpc').Message} message */
  send(message) {
    for (const part of message) this.outbox.add(part);
    this.outbox.add('\n');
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
    if (!wanted) {
      this.inbox.account.expect(false);
      return;
    }
    clearTimeout(this.#retry);
    this.#retry = setTimeout(this.#takeTurn, RETRY_MS);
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
    this.#linger = setTimeout(() => this.#socket.destroy(), LINGER_MS).unref();
  }

  /** @param {Buffer | null} chunk */
  #receive(chunk) {
    if (this.#ignoringInput) return;
    this.inbox.receive(chunk);
    this.#takeTurn();
  }

  #takeTurn = () => {
    if (!this.#socket.writable) return;
    this.outbox.flush();
    this.#onTurn();
  };
}

module.exports = { Transport };
