'use strict';
// What a client has yet to take. It waits as bytes, outside JavaScript's heap.

const { Queue } = require('../wire/queue');

/** @typedef {string | Buffer} Text */

// Short lines share a write up to this size. Long ones go in slices of it, which shows progress.
const WRITE_BYTES = 64 * 1024;

class Outbox {
  /** @type {Queue<Buffer>} */
  #backlog = new Queue();
  /** Of the first in the backlog. */
  #bytesWritten = 0;
  /** Comes after the backlog. */
  #recent = '';
  #socket;

  /**
   * @param {import('node:net').Socket} socket
   * @param {import('./budget').Budget} budget
   */
  constructor(socket, budget) {
    this.#socket = socket;
    this.account = budget.openAccount(() => socket.destroy());
    socket.on('close', () => {
      this.account.close();
      this.#backlog = new Queue();
    });
  }

  get isCongested() {
    return this.#socket.writableNeedDrain || this.#backlog.length > 0;
  }

  get isEmpty() {
    return this.#backlog.length === 0 && this.#recent === '';
  }

  /** @param {Text} text */
  add(text) {
    if (!this.#socket.writable) return;
    if (typeof text !== 'string') {
      this.#shelveRecent();
      this.#shelve(text);
      return;
    }
    this.#recent += text;
    if (this.#recent.length < WRITE_BYTES) return;
    this.flush();
    this.#shelveRecent();
  }

  flush() {
    const socket = this.#socket;
    for (let bytes; !socket.writableNeedDrain && (bytes = this.#backlog.first);) {
      this.#writeSlice(bytes);
      this.account.expect(this.#backlog.length > 0);
    }
    if (this.#recent === '' || this.isCongested) return;
    socket.write(this.#recent);
    this.#recent = '';
  }

  #shelveRecent() {
    if (this.#recent !== '') this.#shelve(Buffer.from(this.#recent));
    this.#recent = '';
  }

  /** @param {Buffer} bytes */
  #shelve(bytes) {
    if (this.#backlog.length === 0) this.account.expect(true);
    this.#backlog.push(bytes);
    this.account.add(bytes.length);
  }

  /** @param {Buffer} bytes */
  #writeSlice(bytes) {
    const slice = bytes.subarray(this.#bytesWritten, (this.#bytesWritten += WRITE_BYTES));
    if (this.#bytesWritten < bytes.length) {
      this.#socket.write(slice);
      return;
    }
    // A copy, or the socket would keep the whole of something that is no longer counted.
    this.#socket.write(slice.length < bytes.length ? Buffer.from(slice) : slice);
    this.#backlog.shift();
    this.#bytesWritten = 0;
    this.account.add(-bytes.length);
  }
}

module.exports = { Outbox };
