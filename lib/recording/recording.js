'use strict';
// Recordings: JSON lines, each with the version of its format. docs/recordings.md describes them.

const { isUtf8 } = require('node:buffer');
const fs = require('node:fs');
const { steveError } = require('../errors');
const { parseLines } = require('../parse/lines');
const { validate } = require('../parse/readers');

const VERSION = 1;

/**
 * @typedef {{ event: string, request: string, reply: Buffer }} Exchange
 * @typedef {{ event: string, content: string }} Notification
 */

/**
 * @param {string} file
 * @param {string} problem
 * @param {unknown} [cause]
 */
function recordingError(file, problem, cause) {
  return steveError('ERR_STEVE_RECORDING', `The recording ${file} ${problem}`, { cause });
}

/**
 * For a reply in a form that we cannot read, the fields of a line of test/fixtures/forms.jsonl.
 * @param {string} code
 * @param {Buffer} reply
 */
function asFixture(code, reply) {
  const error = validate(reply, { dialect: 'steve', partial: true });
  if (error?.code !== 'ERR_STEVE_SYNTAX') return {};
  return { form: `reply to ${code.slice(0, 80)}`, text: reply.toString(), error: error.code };
}

class Recorder {
  /** @type {number | null} */
  #descriptor = null;
  #file;

  /** @param {string} file */
  constructor(file) {
    this.#file = file;
    try {
      // Requests and replies may be confidential.
      this.#descriptor = fs.openSync(file, 'a+', 0o600);
      const { size } = fs.fstatSync(this.#descriptor);
      const last = Buffer.from('\n');
      if (size > 0) fs.readSync(this.#descriptor, last, 0, 1, size - 1);
      if (last.toString() !== '\n') fs.appendFileSync(this.#descriptor, '\n');
    } catch (cause) {
      this.close();
      throw recordingError(
        file,
        `cannot be opened: ${/** @type {Error} */ (cause).message}`,
        cause,
      );
    }
  }

  /**
   * @param {{ event: string, text: string }} request
   * @param {Buffer} reply
   */
  exchange({ event, text }, reply) {
    this.#append({
      event,
      request: text,
      ...(isUtf8(reply) ? { reply: reply.toString() } : { replyBase64: reply.toString('base64') }),
      ...(event === 'remote-eval' && asFixture(text, reply)),
    });
  }

  /**
   * @param {string} event
   * @param {string} content
   */
  event(event, content) {
    this.#append({ event, content });
  }

  close() {
    if (this.#descriptor !== null) fs.closeSync(this.#descriptor);
    this.#descriptor = null;
  }

  /**
   * Writes at once, so that a crash loses nothing. A full disk ends the recording, not the session.
   * @param {object} fields
   */
  #append(fields) {
    if (this.#descriptor === null) return;
    try {
      const entry = { version: VERSION, time: new Date().toISOString(), ...fields };
      fs.appendFileSync(this.#descriptor, `${JSON.stringify(entry)}\n`);
    } catch (cause) {
      this.close();
      const problem = `stops here: ${/** @type {Error} */ (cause).message}`;
      process.emitWarning(recordingError(this.#file, problem, cause));
    }
  }
}

/**
 * @param {any} entry
 * @returns {Exchange | Notification}
 */
function readEntry(entry) {
  const { version, event, request, reply, replyBase64, content } = entry ?? {};
  if (version > VERSION) throw new Error(`its format ${version} needs a newer steve-parse`);
  if (version === VERSION && typeof event === 'string') {
    if (typeof content === 'string') return { event, content };
    if (typeof request === 'string' && typeof (reply ?? replyBase64) === 'string') {
      return {
        event,
        request,
        reply: Buffer.from(reply ?? replyBase64, reply ? 'utf8' : 'base64'),
      };
    }
  }
  throw new Error('it is neither a request with its reply nor an event');
}

/** @param {string} file */
async function readRecording(file) {
  const entries = [];
  try {
    for await (const entry of parseLines(fs.createReadStream(file), { dialect: 'json' })) {
      entries.push(readEntry(entry));
    }
  } catch (cause) {
    const { message } = /** @type {Error} */ (cause);
    throw recordingError(file, `cannot be read at entry ${entries.length + 1}: ${message}`, cause);
  }
  return entries;
}

module.exports = { Recorder, readRecording };
