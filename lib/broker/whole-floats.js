'use strict';
// Parsed, `1.0` is the number 1, which would reach RV as an int. So a request that has a whole number
// in its parameters is looked at again, and those written as floats get their type.

const { toValue, tokenize } = require('../parse/readers');
const { EXACT_JSON, asFloat } = require('../recording/json');

const FLOAT = /^-?\d+[.e]/i;
const MAY_HAVE_FLOAT = /[:,[\s]-?\d+[.e]/i;
// What lies deeper is refused when it is written for RV.
const MAX_DEPTH = 128;
const SHORTEST_PACKED = 64;

/**
 * Such an array travels packed, and so as floats, which typing its items would prevent.
 * @param {unknown[]} items
 */
function packsAsFloats(items) {
  return (
    items.length >= SHORTEST_PACKED &&
    items.every((item) => typeof item === 'number') &&
    !items.every(Number.isSafeInteger)
  );
}

/**
 * A `$value` has its type already.
 * @param {any} value
 * @returns {boolean}
 */
function hasUntypedWholeNumber(value, depth = 0) {
  if (typeof value !== 'object') return Number.isSafeInteger(value);
  if (value === null || depth > MAX_DEPTH) return false;
  if (!Array.isArray(value)) {
    if (Object.hasOwn(value, '$value')) return false;
    value = Object.values(value);
  } else if (depth > 0 && packsAsFloats(value)) return false;
  for (const part of value) if (hasUntypedWholeNumber(part, depth + 1)) return true;
  return false;
}

/**
 * @param {any} container
 * @param {any} twin the same, with null for each number that was written as a float
 */
function typeWholeFloats(container, twin, depth = 0) {
  if (!hasUntypedWholeNumber(container, depth)) return;
  for (const key of Array.isArray(container) ? container.keys() : Object.keys(container)) {
    const part = container[key];
    if (typeof part === 'object') typeWholeFloats(part, twin[key], depth + 1);
    else if (twin[key] === null) container[key] = asFloat(part);
  }
}

/** @param {string} line */
function withoutFloats(line) {
  /** @type {string[]} */
  const tokens = tokenize(line, EXACT_JSON);
  return toValue(tokens.map((token) => (FLOAT.test(token) ? 'null' : token)).join(''), EXACT_JSON);
}

/** @param {any} message a request or a batch */
function isInDoubt(message) {
  /** @type {(request: any) => boolean} */
  const test = (request) =>
    typeof request?.params === 'object' && hasUntypedWholeNumber(request.params);
  return Array.isArray(message) ? message.some(test) : test(message);
}

/**
 * @param {any[]} messages changed in place
 * @param {string | Buffer} block the lines that they were parsed from
 */
function keepWholeFloats(messages, block) {
  if (!messages.some(isInDoubt)) return;
  const text = block.toString();
  if (!MAY_HAVE_FLOAT.test(text)) return;
  const lines = text.split(/[\r\n]/).filter((line) => /\S/.test(line));
  messages.forEach((message, i) => {
    if (!isInDoubt(message) || !MAY_HAVE_FLOAT.test(lines[i])) return;
    const twins = [withoutFloats(lines[i])].flat();
    [message].flat().forEach((request, j) => {
      if (typeof request?.params === 'object') typeWholeFloats(request.params, twins[j].params);
    });
  });
}

module.exports = { keepWholeFloats };
