'use strict';
// Makes every error of the package, and words the failures of src/core/base/failure.h.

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
  return Object.assign(new (CLASSES[code] ?? Error)(message), { code }, details);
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
 * A last line for the mistakes that come from how the text was saved.
 * @param {Failure} failure
 */
function likelyCause({ before, after, offset }) {
  if (/^(rv|mu)>/.test(after)) return '\nThis is the console prompt. Keep only the reply.';
  if (offset < 2 && /^(\ufffd\ufffd.?|.?)\0/s.test(before + after)) {
    return '\nThis looks like UTF-16, as a PowerShell redirect writes. Save it as UTF-8.';
  }
  return '';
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
  return message + likelyCause(failure);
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

// Where an error keeps what it was worded from, for placeInStream().
const SOURCE = Symbol('source');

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
  if (reason === 'SYNTAX') error.hash = jisonHash(failure);
  return Object.defineProperty(error, SOURCE, { value: [reason, failure] });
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
  /** @type {[string, Failure] | undefined} */
  const source = Reflect.get(error, SOURCE);
  if (!source) return error;
  const [reason, failure] = source;
  const line = failure.line + earlier.lines;
  return wordFailure(reason, { ...failure, line, offset: failure.offset + earlier.offset });
}

module.exports = { argumentError, errorForFailure, placeInStream, steveError };
