'use strict';
// What a client has sent, as messages. Their bytes count against a budget until they are answered.

const { steveError } = require('../errors');
const { LineCutter, readGoodLines } = require('../parse/line-blocks');
const native = require('../parse/native');
const { read } = require('../parse/options');
const { Queue } = require('../wire/queue');
const { keepWholeFloats } = require('./whole-floats');

/** @import { ParseOptions, SteveError } from '../../types' */

// Past this, a line is read on only with room for the longest, so that it can surely be finished.
const SHORT_LINE_BYTES = 128 * 1024;

/** @type {ParseOptions} */
const STRICT_JSON = { dialect: 'json', bigint: true };

/** @param {string | Buffer} block */
function parseMessages(block) {
  const parsed = read(native.parseLines, block, STRICT_JSON);
  keepWholeFloats(parsed[0], block);
  return parsed;
}

/**
 * A bridge's greeting ends in no line break, so both sides would wait.
 * @param {Buffer} firstChunk
 */
function refuseGreeting(firstChunk) {
  if (!/^(NEW)?GREETING /.test(firstChunk.toString('latin1', 0, 12))) return;
  throw steveError('ERR_STEVE_PROTOCOL', 'This is a steve-parse broker, not RV. Speak JSON-RPC.');
}

class Inbox {
  /** @type {Queue<any>} */
  #messages = new Queue();
  /** @type {SteveError | undefined} the bad line that came after those messages */
  unreadable;
  #messageBytes = 0;
  #unfinishedBytes = 0;
  #reservedBytes = 0;
  #isNew = true;

  /**
   * @param {import('./budget').Account} account
   * @param {number} longestLine
   */
  constructor(account, longestLine) {
    this.account = account;
    this.cutter = new LineCutter(longestLine);
  }

  get isEmpty() {
    return this.#messages.length === 0;
  }

  get isInLongLine() {
    return this.#reservedBytes > 0;
  }

  /** Whoever takes a message owes its bytes to the account. */
  take() {
    const bytes = Math.ceil(this.#messageBytes / this.#messages.length);
    this.#messageBytes -= bytes;
    return { message: this.#messages.shift(), bytes };
  }

  /** Returns whether there is room to read on. */
  makeRoom() {
    if (this.isInLongLine) return true;
    const needed = this.#unfinishedBytes > SHORT_LINE_BYTES ? this.cutter.longestLine : 0;
    if (!this.account.hasRoomFor(needed)) return false;
    this.#reserve(needed);
    return true;
  }

  /** @param {Buffer | null} chunk null at the end */
  receive(chunk) {
    if (this.unreadable) return;
    try {
      if (chunk && this.#isNew) refuseGreeting(chunk);
      this.#isNew = false;
      const block = chunk ? this.cutter.push(chunk) : this.cutter.finish();
      this.#unfinishedBytes += (chunk?.length ?? 0) - block.length;
      if (block.length === 0) return;
      this.#reserve(0);
      this.#read(block);
    } catch (error) {
      this.unreadable = /** @type {SteveError} */ (error);
    }
  }

  /** @param {string | Buffer} block */
  #read(block) {
    const [messages, , error] = readGoodLines(block, parseMessages);
    this.unreadable = error;
    if (messages.length === 0) return;
    for (const message of messages) this.#messages.push(message);
    this.#messageBytes += block.length;
    this.account.add(block.length);
  }

  /** @param {number} bytes */
  #reserve(bytes) {
    this.account.add(bytes - this.#reservedBytes);
    this.#reservedBytes = bytes;
  }
}

module.exports = { Inbox };
