'use strict';
// Writes the elements of a flat array all at once. Each function gives what stringify.js would
// write one by one, or null if any element needs a closer look.

const native = require('../parse/native');
const { fitsFloat, fitsInt } = require('./types');

/** @typedef {(values: any) => string | null} Joiner */

// The same bit as in src/node/context.h.
const WITH_POINT = 1 << 9;

// Ends with a NaN, so that the addon needs no count.
let numbers = new Float64Array(0);

/**
 * @param {ArrayLike<unknown>} values
 * @param {(number: number) => boolean} fits
 * @param {string} separator
 * @param {number} flags
 */
function joinNumbers(values, fits, separator, flags) {
  const { length } = values;
  if (numbers.length <= length) numbers = new Float64Array(2 * length);
  for (let i = 0; i < length; i++) {
    const value = values[i];
    if (typeof value !== 'number' || !Number.isFinite(value) || !fits(value)) return null;
    numbers[i] = value;
  }
  numbers[length] = NaN;
  return native.joinNumbers(separator, flags, numbers);
}

/** @type {Joiner} */
function joinStrings(values) {
  for (let i = 0; i < values.length; i++) if (typeof values[i] !== 'string') return null;
  const text = Array.prototype.join.call(values, '", "');
  const separatorQuotes = 2 * (values.length - 1);
  return text.isWellFormed() && native.countSpecial(text, 0) === separatorQuotes
    ? `"${text}"`
    : null;
}

/** @param {number} number */
const isPlainInt = (number) => fitsInt(number) && number > -(2 ** 31);
const anyNumber = () => true;

/** @type {Record<string, Joiner | undefined>} by the name of the elements' type */
const JOINERS = {
  string: joinStrings,
  int: (values) => joinNumbers(values, isPlainInt, ', ', 0),
  float: (values) => joinNumbers(values, fitsFloat, ', ', WITH_POINT),
  double(values) {
    const text = joinNumbers(values, anyNumber, '"), double("', WITH_POINT);
    return text && `double("${text}")`;
  },
};

module.exports = { JOINERS };
