'use strict';
// JSON as a recording holds it: for people to read, so nothing is packed, and 24.0 is a float.

const { isTypedArray, isUint8Array } = require('node:util').types;
const { Typed } = require('../mu/types');
const { toValue, tokenize } = require('../parse/readers');
const { restoreArgument, writeValue } = require('../remote/values');

/** @type {import('../../types').ParseOptions} */
const EXACT_JSON = { dialect: 'json', bigint: true };

const WHOLE_FLOAT = /^-?\d+\.0+$/;
const PACKED = /\{"\$packed":"\w+","\$base64":"[^"]*"\}/g;

/**
 * JavaScript has one kind of number, so the Python client sends a whole float with this type.
 * @param {number} number
 */
const typeOfWholeFloat = (number) => (Math.abs(number) <= 2 ** 24 ? 'float' : 'double');

/** @param {number} number */
function asFloat(number) {
  return Number.isSafeInteger(number) ? new Typed(number, typeOfWholeFloat(number)) : number;
}

/**
 * Whether its type says no more than `.0` would.
 * @param {unknown} value
 * @returns {value is Typed}
 */
function isWholeFloat(value) {
  if (!(value instanceof Typed && Number.isInteger(value.value))) return false;
  return value.type === typeOfWholeFloat(Number(value.value));
}

/**
 * Rebuilds a value, with what `change` makes of each part that is no container.
 * @param {any} value
 * @param {(part: any) => unknown} change
 * @returns {any}
 */
function mapParts(value, change) {
  if (Array.isArray(value)) return value.map((item) => mapParts(item, change));
  if (!isRecord(value)) return change(value);
  return Object.fromEntries(Object.entries(value).map(([k, item]) => [k, mapParts(item, change)]));
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
function isRecord(value) {
  return Object.prototype.toString.call(value) === '[object Object]' && !(value instanceof Typed);
}

/**
 * Makes plain arrays of typed ones. Bytes stay bytes.
 * @param {unknown} value
 * @returns {any}
 */
function unpacked(value) {
  return mapParts(value, (part) => {
    if (part instanceof Typed) return new Typed(unpacked(part.value), part.type);
    if (!isTypedArray(part) || isUint8Array(part)) return part;
    const numbers = /** @type {number[]} */ ([...part]);
    return part[Symbol.toStringTag].startsWith('Float') ? numbers.map(asFloat) : numbers;
  });
}

/**
 * Makes plain numbers of whole floats.
 * @param {unknown} value
 * @returns {any}
 */
function withOneKindOfNumber(value) {
  return mapParts(value, (part) => {
    if (isWholeFloat(part)) return part.value;
    return part instanceof Typed ? new Typed(withOneKindOfNumber(part.value), part.type) : part;
  });
}

/**
 * @param {unknown} value
 * @param {{ sorted?: boolean }} [options] whether keys are
 * @returns {string}
 */
function writeJson(value, options) {
  if (isWholeFloat(value)) return writeValue(value.value).replace(/^-?\d+$/, '$&.0');
  if (value instanceof Typed) return writeJson({ $type: value.type, $value: value.value }, options);
  if (isTypedArray(value) && !isUint8Array(value)) return writeJson(unpacked(value), options);
  if (Array.isArray(value)) return `[${Array.from(value, (item) => writeJson(item, options))}]`;
  if (!isRecord(value)) return writeValue(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  if (options?.sorted) keys.sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${writeJson(value[key], options)}`)}}`;
}

/**
 * Undoes writeJson(), and also writeValue().
 * @param {string} json
 */
function readJson(json) {
  const marked = (/** @type {string} */ token) =>
    WHOLE_FLOAT.test(token) ? writeValue(asFloat(Number(token))) : token;
  const text = /\.0+\b/.test(json) ? tokenize(json, EXACT_JSON).map(marked).join('') : json;
  return restoreArgument(toValue(text, EXACT_JSON));
}

/**
 * The members of an object, each as JSON whose numbers are spelled as they were.
 * @param {string} json of a valid object
 */
function membersOf(json) {
  /** @type {string[]} */
  const tokens = tokenize(json, EXACT_JSON);
  /** @type {Map<string, string>} */
  const members = new Map();
  for (let i = 1, key = 1, depth = 0; i < tokens.length && tokens.length > 2; i++) {
    const token = tokens[i];
    if (depth === 0 && (token === ',' || token === '}')) {
      members.set(toValue(tokens[key], EXACT_JSON), tokens.slice(key + 2, i).join(''));
      key = i + 1;
    } else if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
  }
  return members;
}

/** @param {string} json with no white space */
function unpackedJson(json) {
  return json.replace(PACKED, (packed) => {
    const numbers = readJson(packed);
    return writeJson(isUint8Array(numbers) ? [...numbers] : numbers);
  });
}

module.exports = {
  EXACT_JSON,
  asFloat,
  isRecord,
  mapParts,
  membersOf,
  readJson,
  unpacked,
  unpackedJson,
  withOneKindOfNumber,
  writeJson,
};
