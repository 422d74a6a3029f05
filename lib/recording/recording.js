'use strict';
// Writes what a connection asks and hears to the end of a file. Nothing in it is ever overwritten.

const fs = require('node:fs');
const { steveError } = require('../errors');
const { readEvent } = require('../remote/events');
const { readAnswer } = require('./answers');
const { writeEventLine, writeExchange, writeHeading } = require('./lines');
const { isChore, readRequest } = require('./requests');

/** @import { Event } from './lines' */

// A request that opens a dialog can run for as long as events keep coming.
const MAX_HELD_EVENTS = 1000;

/**
 * The files that this process has open. Recorders that have one open together write one session.
 * @type {Map<string, { recorders: number, begun: boolean }>}
 */
const sessions = new Map();

/**
 * @param {string | URL} file
 * @param {string} problem
 * @param {unknown} cause
 */
function recordingError(file, problem, cause) {
  const { message } = /** @type {Error} */ (cause);
  return steveError('ERR_STEVE_RECORDING', `The recording ${file} ${problem}: ${message}`, {
    cause,
  });
}

/** @param {number} descriptor */
function endsMidLine(descriptor) {
  const { size } = fs.fstatSync(descriptor);
  const last = Buffer.from('\n');
  if (size > 0) fs.readSync(descriptor, last, 0, 1, size - 1);
  return last.toString() !== '\n';
}

class Recorder {
  /** @type {number | null} */
  #descriptor = null;
  /** @type {Event[]} those that have come while a request runs */
  #held = [];
  #file;
  #identity;
  #session;

  /** @param {string} file */
  constructor(file) {
    this.#file = file;
    try {
      // Requests and replies may be confidential.
      this.#descriptor = fs.openSync(file, 'a+', 0o600);
    } catch (cause) {
      throw recordingError(file, 'cannot be opened', cause);
    }
    const stats = fs.fstatSync(this.#descriptor, { bigint: true });
    // Windows opens a folder for appending, and fails only at the first write.
    if (stats.isDirectory()) {
      fs.closeSync(this.#descriptor);
      throw recordingError(file, 'cannot be opened', new Error('it is a folder'));
    }
    this.#identity = `${stats.dev} ${stats.ino}`;
    this.#session = sessions.get(this.#identity) ?? { recorders: 0, begun: false };
    this.#session.recorders++;
    sessions.set(this.#identity, this.#session);
  }

  /**
   * @param {import('./requests').WireRequest} wire
   * @param {Buffer} reply
   */
  exchange(wire, reply) {
    const request = readRequest(wire);
    if (isChore(request)) return this.#releaseEvents();
    this.#append(() => writeExchange(request, readAnswer(request, reply), this.#held.splice(0)));
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   * @param {string} [contentType] of a data event
   * @param {boolean} [duringRequest]
   */
  event(name, content, contentType, duringRequest) {
    this.#held.push(readEvent(name, content, contentType));
    if (!duringRequest || this.#held.length > MAX_HELD_EVENTS) this.#releaseEvents();
  }

  close() {
    this.#releaseEvents();
    if (this.#descriptor === null) return;
    fs.closeSync(this.#descriptor);
    this.#descriptor = null;
    if (--this.#session.recorders === 0) sessions.delete(this.#identity);
  }

  #releaseEvents() {
    for (const event of this.#held.splice(0)) this.#append(() => writeEventLine(event));
  }

  /**
   * Writes at once, so that a crash loses nothing. A full disk ends the recording, not the session.
   * @param {() => string} writeLine
   */
  #append(writeLine) {
    const descriptor = this.#descriptor;
    if (descriptor === null) return;
    try {
      let text = `${writeLine()}\n`;
      if (!this.#session.begun) {
        text = `${endsMidLine(descriptor) ? '\n' : ''}${writeHeading()}\n${text}`;
      }
      fs.appendFileSync(descriptor, text);
      this.#session.begun = true;
    } catch (cause) {
      this.#held = [];
      this.close();
      process.emitWarning(recordingError(this.#file, 'stops here', cause));
    }
  }
}

module.exports = { Recorder, recordingError };
