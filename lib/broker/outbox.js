'use strict';
// What a client has yet to take. It waits as bytes, outside JavaScript's heap.

const { Queue } = require('../wire/queue');

/** @typedef {string | Buffer} Text */

// Short texts are gathered on a page, which is written at once. Long ones go in slices of this size.
const PAGE_BYTES = 128 * 1024;
const LONGEST_ON_PAGE = 16 * 1024;
const MOST_BYTES_PER_UNIT = 3;
// Up to this length a loop beats a call into Node.
const LONGEST_COPIED_BY_HAND = 32;

/** A client that keeps up needs its page only for a moment, so most use the same one in turn. */
let sparePage = /** @type {Buffer | null} */ (null);

/**
 * @param {Buffer} page
 * @param {number} at
 * @param {Text} text
 * @returns {number} where it ends
 */
function put(page, at, text) {
  if (typeof text !== 'string') {
    page.set(text, at);
    return at + text.length;
  }
  if (text.length > LONGEST_COPIED_BY_HAND) return at + page.write(text, at);
  let bits = 0;
  for (let i = 0; i < text.length; i++) bits |= page[at + i] = text.charCodeAt(i);
  return at + (bits < 0x80 ? text.length : page.write(text, at));
}

class Outbox {
  /** @type {Queue<Buffer>} */
  #backlog = new Queue();
  /** Of the first in the backlog. */
  #bytesWritten = 0;
  /** @type {Buffer | null} comes after the backlog */
  #page = null;
  #pageLength = 0;
  #socket;

  /**
   * @param {import('node:net').Socket} socket
   * @param {import('./budget').Account} account
   */
  constructor(socket, account) {
    this.#socket = socket;
    this.account = account;
    socket.on('close', () => (this.#backlog = new Queue()));
  }

  /** Whether the client is behind. The socket then emits 'drain' once it has taken more. */
  get isCongested() {
    return this.#backlog.length > 0 || this.#socketIsFull;
  }

  get isEmpty() {
    return this.#backlog.length === 0 && this.#page === null;
  }

  /** @param {Text} text */
  add(text) {
    if (text.length > LONGEST_ON_PAGE) {
      this.#shelvePage();
      this.#shelve(typeof text === 'string' ? Buffer.from(text) : text);
      return;
    }
    if (this.#pageLength + text.length * MOST_BYTES_PER_UNIT > PAGE_BYTES) {
      this.flush();
      this.#shelvePage();
    }
    if (this.#page === null) {
      this.#page = sparePage ?? Buffer.allocUnsafeSlow(PAGE_BYTES);
      sparePage = null;
    }
    this.#pageLength = put(this.#page, this.#pageLength, text);
  }

  flush() {
    const socket = this.#socket;
    if (!socket.writable) return;
    for (let bytes; !this.#socketIsFull && (bytes = this.#backlog.first);) this.#writeSlice(bytes);
    if (this.#page === null || this.isCongested) return;
    if (socket.writableLength > 0) {
      // Behind other writes it would wait, and keep a whole page for a few bytes.
      socket.write(this.#copyPage(this.#page));
      return;
    }
    socket.write(this.#page.subarray(0, this.#pageLength));
    if (socket.writableLength === 0) sparePage = this.#page;
    this.#page = null;
    this.#pageLength = 0;
  }

  get #socketIsFull() {
    return this.#socket.writableLength >= this.#socket.writableHighWaterMark;
  }

  /** @param {Buffer} page */
  #copyPage(page) {
    const bytes = Buffer.from(page.subarray(0, this.#pageLength));
    [sparePage, this.#page, this.#pageLength] = [page, null, 0];
    return bytes;
  }

  #shelvePage() {
    if (this.#page !== null) this.#shelve(this.#copyPage(this.#page));
  }

  /** @param {Buffer} bytes */
  #shelve(bytes) {
    if (!this.#socket.writable) return;
    this.#backlog.push(bytes);
    this.account.add(bytes.length);
  }

  /** @param {Buffer} bytes */
  #writeSlice(bytes) {
    const slice = bytes.subarray(this.#bytesWritten, (this.#bytesWritten += PAGE_BYTES));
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
