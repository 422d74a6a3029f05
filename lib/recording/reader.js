'use strict';
// Reads a file of either format into its sessions.

const fs = require('node:fs/promises');
const { toValue, tokenize } = require('../parse/readers');
const { Migration } = require('./format-1/migration');
const { FORMAT_1_KEYS } = require('./format-1/keys');
const { EXACT_JSON, isRecord } = require('./json');
const { KEYS } = require('./keys');
const { VERSION, readEventLine, readExchange } = require('./lines');
const { recordingError } = require('./recording');
const { Session } = require('./session');

const NEWLINE = 0x0a;

/**
 * @param {Buffer} bytes
 * @returns {{ bytes: Buffer, number: number }[]} those that are not blank
 */
function linesOf(bytes) {
  const lines = [];
  for (let start = 0, number = 1; start < bytes.length; number++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    if (line.toString().trim()) lines.push({ bytes: line, number });
    start = end;
  }
  return lines;
}

/**
 * A crash leaves an object open, at the end of the file or before a line that starts a session.
 * @param {string} line
 * @param {string} [next]
 */
function wasCut(line, next) {
  if (next !== undefined && !/^\s*\{.*"version"\s*:/.test(next)) return false;
  /** @type {string[]} */
  const tokens = tokenize(line, EXACT_JSON);
  const count = (/** @type {string} */ mark) => tokens.filter((token) => token === mark).length;
  return /^\s*\{("|\s*$)/.test(line) && count('{') > count('}');
}

/** @param {Buffer} bytes */
function readObject(bytes) {
  const members = toValue(bytes, EXACT_JSON);
  if (isRecord(members)) return members;
  throw new Error('Each line must be one JSON object.');
}

/**
 * The parser took the line for a text of its own, and may advise options that replay does not have.
 * @param {any} error
 */
function reworded(error) {
  if (error.code !== 'ERR_STEVE_SYNTAX') return error;
  let { hint } = error;
  if (/NaN/.test(hint)) hint = 'Write {"$float":"NaN"}, and likewise "Infinity" and "-Infinity".';
  if (!hint || hint.includes('--lines')) hint = 'Each line must be one whole JSON object.';
  return Object.assign(error, { message: `It is not JSON. ${hint}\n${error.excerpt}` });
}

class SessionReader {
  /** @type {Session[]} */
  sessions = [];
  /** @type {Session | undefined} */
  #current;
  /** @type {Migration | undefined} */
  #migration;
  #continuous;

  /** @param {boolean} continuous whether a heading goes on with the session before it */
  constructor(continuous) {
    this.#continuous = continuous;
  }

  /**
   * @param {Buffer} bytes
   * @param {number} number
   */
  read(bytes, number) {
    const members = readObject(bytes);
    if (members.version === 1) {
      // Format 1 does not say where a session starts, so all its lines are one.
      this.#migration ??= new Migration(this.#begin(FORMAT_1_KEYS, true));
      this.#migration.read(members, number);
    } else if ('version' in members) {
      this.#readHeading(members);
    } else {
      this.#current ??= this.#begin(KEYS, false);
      if ('event' in members) this.#current.addEvent(readEventLine(bytes.toString()));
      else this.#current.addExchange(readExchange(bytes.toString()), number);
    }
  }

  /** @param {Record<string, unknown>} members */
  #readHeading({ version, ...others }) {
    if (typeof version !== 'number') throw new Error('Its "version" must be a number.');
    if (version !== VERSION) throw new Error(`Its format ${version} needs a newer steve-parse.`);
    if (Object.keys(others).some((name) => name !== 'recorded' && name !== 'note')) {
      throw new Error('A line with a "version" starts a session, and holds no request or event.');
    }
    if (!this.#continuous) this.#current = undefined;
  }

  /**
   * @param {import('./keys').Keys} keys
   * @param {boolean} answersInTurn
   */
  #begin(keys, answersInTurn) {
    this.sessions.push(new Session(keys, answersInTurn));
    return this.sessions[this.sessions.length - 1];
  }
}

/**
 * @param {string | URL} file
 * @param {boolean} [continuous]
 * @returns {Promise<Session[]>} oldest first
 */
async function readRecording(file, continuous = false) {
  const bytes = await fs.readFile(file).catch((cause) => {
    throw recordingError(file, 'cannot be read', cause);
  });
  const reader = new SessionReader(continuous);
  linesOf(bytes).forEach(({ bytes: line, number }, i, lines) => {
    try {
      reader.read(line, number);
    } catch (cause) {
      if (!wasCut(line.toString(), lines[i + 1]?.bytes.toString())) {
        throw recordingError(file, `cannot be read at line ${number}`, reworded(cause));
      }
      const problem = `is read without line ${number}`;
      process.emitWarning(recordingError(file, problem, new Error('It was cut short.', { cause })));
    }
  });
  return reader.sessions;
}

module.exports = { readRecording };
