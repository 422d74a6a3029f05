'use strict';
// Makes every error of the package, and words the failures of src/core/base/failure.h.

const { hintAboutSaving, hintFor } = require('./hints');

/** @import { ErrorCode, JisonHash, SteveError } from '../types' */

/**
 * @typedef {object} Failure
 * @property {number} allowed
 * @property {number} found
 * @property {number} line
 * @property {number} column
 * @property {number} offset
 * @property {string} text what is at fault
 * @property {string} before a little of the input on either side of where that starts
 * @property {string} after
 * @property {string | null} token null if the text is no token at all
 * @property {string[]} expected
 * @property {boolean} [inLines] whether each line was read as a text of its own
 */

/** @type {Partial<Record<ErrorCode, ErrorConstructor>>} */
const CLASSES = {
  ERR_STEVE_SYNTAX: SyntaxError,
  ERR_STEVE_ARGUMENT: TypeError,
  ERR_STEVE_VALUE: TypeError,
  ERR_STEVE_LIMIT: RangeError,
  ERR_STEVE_MEMORY: RangeError,
};

const EXCERPT_UNITS = 20;

/**
 * @param {ErrorCode} code
 * @param {string} message
 * @param {Partial<SteveError>} [details]
 * @returns {SteveError}
 */
function steveError(code, message, details) {
  const error = Object.assign(new (CLASSES[code] ?? Error)(message), { code }, details);
  return /** @type {SteveError} */ (error);
}

/**
 * By the code and not the class, which differs between codes and between realms.
 * @template {ErrorCode} [Code=ErrorCode]
 * @param {any} value
 * @param {Code} [code]
 * @returns {value is SteveError & { code: Code }}
 */
function isSteveError(value, code) {
  const own = value?.code;
  return typeof own === 'string' && own.startsWith('ERR_STEVE_') && own === (code ?? own);
}

/** @param {string} message */
function argumentError(message) {
  return steveError('ERR_STEVE_ARGUMENT', message);
}

/**
 * Jison's two lines: the text around the place, and a caret under it.
 * @param {Failure} failure
 */
function excerpt({ before, after, text }) {
  const withoutBreaks = (/** @type {string} */ part) => part.replace(/[\r\n]/g, '');
  const ellipsis = (/** @type {string} */ part) => (part.length > EXCERPT_UNITS ? '...' : '');
  const left = ellipsis(before) + withoutBreaks(before.slice(-EXCERPT_UNITS));
  const right = withoutBreaks(after.slice(0, EXCERPT_UNITS)) + ellipsis(text);
  return `${left}${right}\n${'-'.repeat(left.length)}^`;
}

/**
 * @param {Failure} failure
 * @returns {JisonHash}
 */
function jisonHash({ text, token, line, column, expected }) {
  const loc = {
    first_line: line,
    last_line: line,
    first_column: column - 1,
    last_column: column - 1 + text.length,
  };
  return { text, token, line: line - 1, loc, expected };
}

/** @param {Failure} failure */
function syntaxMessage(failure) {
  const { line, token, expected } = failure;
  const message =
    token === null
      ? `Lexical error on line ${line}. Unrecognized text.\n${excerpt(failure)}`
      : `Parse error on line ${line}:\n${excerpt(failure)}\n` +
        `Expecting ${expected.join(', ')}, got '${token}'`;
  const cause = hintAboutSaving(failure);
  return cause ? `${message}\n${cause}` : message;
}

const HOW_TO_GET_ALL =
  "The bridge's query() fetches whole arrays, and the partial option accepts what was printed.";

/** @type {Record<string, [ErrorCode, (failure: Failure) => string]>} */
const WORDING = {
  SYNTAX: ['ERR_STEVE_SYNTAX', syntaxMessage],
  REMOTE: ['ERR_STEVE_REMOTE', ({ text }) => text.trimEnd()],
  TRUNCATED: [
    'ERR_STEVE_INCOMPLETE',
    () =>
      `Steve truncated an array: what follows its 82nd element was not printed. ${HOW_TO_GET_ALL}`,
  ],
  REPEATED: [
    'ERR_STEVE_INCOMPLETE',
    () =>
      'Steve printed "ad infinitum" in place of an object that occurs twice. Ask for that ' +
      'object on its own, or use the partial option to get null for it.',
  ],
  AMBIGUOUS: [
    'ERR_STEVE_AMBIGUOUS',
    () =>
      'This string is a Windows path to Steve, but holds a control character in JSON. ' +
      "Set dialect to 'steve' or 'json'.",
  ],
  FIELD_COUNT: [
    'ERR_STEVE_STRUCT',
    ({ text, found, allowed }) => `${text} has ${found} fields, but structs names ${allowed}.`,
  ],
  ENCODING: [
    'ERR_STEVE_ENCODING',
    ({ offset }) =>
      `The input is not UTF-8 at byte ${offset}. Save it as UTF-8, not as Latin-1 or as the ` +
      'UTF-16 that a PowerShell redirect writes.',
  ],
  TEXT_LIMIT: ['ERR_STEVE_LIMIT', (f) => `The input is longer than ${f.allowed} bytes.`],
  RESULT_LIMIT: ['ERR_STEVE_LIMIT', () => 'The result is too long for a string.'],
  DEPTH_LIMIT: ['ERR_STEVE_LIMIT', (f) => `The nesting is deeper than ${f.allowed} levels.`],
  ITEM_LIMIT: ['ERR_STEVE_LIMIT', (f) => `An array has more than ${f.allowed} items.`],
  MEMBER_LIMIT: ['ERR_STEVE_LIMIT', (f) => `An object has more than ${f.allowed} members.`],
  DIGIT_LIMIT: ['ERR_STEVE_LIMIT', (f) => `An exact integer has more than ${f.allowed} digits.`],
  NO_MEMORY: ['ERR_STEVE_MEMORY', () => 'Out of memory.'],
};

/**
 * What each error was worded from, for placeInStream().
 * @type {WeakMap<SteveError, { reason: string, failure: Failure }>}
 */
const sources = new WeakMap();

/**
 * @param {string} reason
 * @param {Failure} failure `line` is 0 if it has no place
 */
function wordFailure(reason, failure) {
  const [code, message] = WORDING[reason];
  const error = steveError(code, message(failure));
  if (failure.line === 0) return error;
  error.line = failure.line;
  error.column = failure.column;
  error.offset = failure.offset;
  if (reason !== 'REMOTE') error.excerpt = excerpt(failure);
  if (reason === 'SYNTAX') {
    error.hash = jisonHash(failure);
    const hint = hintFor(failure);
    if (hint) error.hint = hint;
  }
  sources.set(error, { reason, failure });
  return error;
}

/**
 * Called by src/node/js_error.c, which stops after `allowed` if the failure has no place.
 * @param {string} reason
 * @param {number} allowed
 * @param {string | null} token
 * @param {string} expectedNames quoted, with spaces between
 */
function errorForFailure(
  reason,
  allowed,
  found = 0,
  line = 0,
  column = 0,
  offset = 0,
  text = '',
  before = '',
  after = '',
  token = null,
  expectedNames = '',
) {
  const expected = expectedNames ? expectedNames.split(' ') : [];
  const failure = { allowed, found, line, column, offset, text, before, after, token, expected };
  return wordFailure(reason, failure);
}

/**
 * The same error, for input that was a part of a stream and started on a line of its own.
 * @param {SteveError} error
 * @param {{ lines: number, offset: number }} earlier what the stream held before that part
 */
function placeInStream(error, earlier) {
  const source = sources.get(error);
  if (!source) return error;
  const { reason, failure } = source;
  const line = failure.line + earlier.lines;
  const offset = failure.offset + earlier.offset;
  return wordFailure(reason, { ...failure, line, offset, inLines: true });
}

module.exports = { argumentError, errorForFailure, isSteveError, placeInStream, steveError };
