'use strict';
// The lines of format 2, which docs/recordings.md describes.

const { argumentError } = require('../errors');
const { toValue, validate } = require('../parse/readers');
const { failure, plainAnswer } = require('./answers');
const { EXACT_JSON, membersOf, readJson, withOneKindOfNumber, writeJson } = require('./json');
const { hasTextReply, tidy } = require('./requests');

/** @import { Answer } from './answers' */
/** @import { Request } from './requests' */

/**
 * @typedef {{ event: string, content?: string | Buffer, details?: object }} Event
 *
 * @typedef {object} Exchange
 * @property {Request} request
 * @property {(asked: Request) => Answer} answerTo
 * @property {Event[]} events those that came before its reply
 */

const VERSION = 2;

/** What a request may have besides its operation and "partial". */
const OPERATIONS = Object.entries({
  call: ['args', 'named'],
  query: ['variables', 'structs'],
  python: ['variables', 'capture'],
  eval: [],
  send: ['text'],
  getProperty: [],
  setProperty: ['values', 'type', 'width'],
  dumpProperties: [],
  describe: ['help'],
  describeModule: [],
  subscribe: [],
  sendPixels: null, // whatever describes the tile
});
const ANSWERS = ['value', 'error', 'reply'];

const writeHeading = () => writeJson({ version: VERSION, recorded: new Date().toISOString() });

/** @param {Event} event */
function tidyEvent({ event, content, details = {} }) {
  return {
    event,
    content: content?.length ? content : undefined,
    details: Object.keys(details).length > 0 ? details : undefined,
  };
}

/** @param {Event} event */
const writeEventLine = (event) => writeJson(tidyEvent(event));

/**
 * For a reply in a form that we cannot read, a line of test/fixtures/forms.jsonl.
 * @param {Request} request
 * @param {Answer} answer
 */
function asFixture({ eval: code }, answer) {
  if (code === undefined || !('reply' in answer)) return undefined;
  const error = validate(answer.reply, { dialect: 'steve', partial: true });
  if (error?.code !== 'ERR_STEVE_SYNTAX') return undefined;
  return { form: `reply to ${code.slice(0, 80)}`, text: `${answer.reply}`, error: error.code };
}

/**
 * @param {Request} request
 * @param {Answer} answer
 * @param {Event[]} events
 */
function writeExchange(request, answer, events) {
  const more = {
    events: events.length > 0 ? events.map(tidyEvent) : undefined,
    fixture: asFixture(request, answer),
  };
  const got = 'json' in answer ? `{"value":${answer.json}}` : writeJson(plainAnswer(answer));
  const members = [writeJson(tidy(request)), got, writeJson(more)].map((json) => json.slice(1, -1));
  return `{${members.filter(Boolean)}}`;
}

/** @param {unknown} value */
const isText = (value) => typeof value === 'string' || value instanceof Uint8Array;

/**
 * @param {any} members
 * @returns {Event}
 */
function checkEvent(members) {
  const { event, content = '', details = {} } = withOneKindOfNumber(members) ?? {};
  if (typeof event === 'string' && isText(content) && details && typeof details === 'object') {
    return {
      event,
      content: typeof content === 'string' ? content : Buffer.from(content),
      details,
    };
  }
  throw argumentError('An event needs a name. Its content is text, and its details are an object.');
}

/** @param {string} json */
const readEventLine = (json) => checkEvent(readJson(json));

/**
 * @param {Map<string, string>} members
 * @param {boolean} needsText
 * @returns {Answer}
 */
function answerIn(members, needsText) {
  const given = ANSWERS.filter((name) => members.has(name));
  if (given.length !== 1) throw new Error('A request needs one of "value", "error" and "reply".');
  const json = String(members.get(given[0]));
  if (given[0] === 'value' && !needsText) return { json };
  if (given[0] === 'error') {
    const error = toValue(json, EXACT_JSON);
    if (typeof (error?.message ?? error) === 'string') return failure(error);
    throw new Error('An "error" is a message, or an object that has a "message".');
  }
  const reply = given[0] === 'reply' && readJson(json);
  if (isText(reply)) return { reply: Buffer.from(reply) };
  throw new Error('The answer to "eval" or "send" is a "reply", which is the text that RV sent.');
}

/**
 * A slip of the hand would otherwise show only as a line that never matches.
 * @param {Request} request
 * @returns {Request} with its operation first
 */
function checked(request) {
  const [operation, members] = OPERATIONS.find(([name]) => name in request) ?? [];
  if (operation === undefined) {
    const names = OPERATIONS.map(([name]) => name).join(', ');
    throw new Error(`It is no event, and has none of the requests ${names}.`);
  }
  /** @type {string[]} */
  const known = [operation, 'partial', ...(members ?? Object.keys(request))];
  const stray = Object.keys(request).find((name) => !known.includes(name));
  if (stray !== undefined) throw new Error(`A "${operation}" has no ${JSON.stringify(stray)}.`);
  if (!Array.isArray(request.args ?? [])) throw new Error('The "args" must be an array.');
  return { [operation]: undefined, ...request };
}

/**
 * @param {string} json of an object
 * @returns {Exchange}
 */
function readExchange(json) {
  const members = membersOf(json);
  const asked = [...members]
    .filter(([name]) => ![...ANSWERS, 'events', 'fixture', 'note'].includes(name))
    .map(([name, value]) => [name, readJson(value)]);
  const request = tidy(Object.fromEntries(asked));
  const answer = answerIn(members, hasTextReply(request));
  const events = [readJson(members.get('events') ?? '[]')].flat().map(checkEvent);
  return { request: checked(request), answerTo: () => answer, events };
}

module.exports = {
  VERSION,
  answerIn,
  checkEvent,
  readEventLine,
  readExchange,
  writeEventLine,
  writeExchange,
  writeHeading,
};
