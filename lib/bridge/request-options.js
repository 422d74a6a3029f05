'use strict';
// The options of one request, or of all those made through with(). A bad one runs nothing.

const { argumentError } = require('../errors');
const { structTable } = require('../parse/options');

/** @import { AnyOptions } from '../../types/bridge' */

/** @param {unknown} value */
const isBoolean = (value) => typeof value === 'boolean';

/** @type {Record<string, [fits: (value: any) => unknown, expected: string]>} */
const RULES = {
  timeout: [(ms) => typeof ms === 'number' && ms >= 0, 'a number of milliseconds, or 0 for none'],
  signal: [(signal) => isBoolean(signal?.aborted) && signal.addEventListener, 'an AbortSignal'],
  partial: [isBoolean, 'true or false'],
  structs: [(structs) => structTable(structs) !== null, 'an object of field names'],
  variables: [(variables) => typeof variables === 'object', 'an object of values by name'],
  capture: [isBoolean, 'true or false'],
  type: [(type) => typeof type === 'string', 'a string'],
  width: [Number.isInteger, 'a whole number'],
};

const SHARED = ['timeout', 'signal', 'partial', 'structs'];

/**
 * A request's own options over the bridge's. Either signal aborts it.
 * @param {AnyOptions} usual
 * @param {unknown} given
 * @param {string[]} [more] the names that this request takes besides the shared ones
 * @returns {AnyOptions}
 */
function mergeOptions(usual, given, more = []) {
  if (given === undefined || given === null) return usual;
  if (typeof given !== 'object') throw argumentError('The options must be an object.');
  /** @type {Record<string, any>} */
  const merged = { ...usual };
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!SHARED.includes(name) && !more.includes(name)) {
      const known = [...SHARED, ...more].join(', ');
      throw argumentError(`There is no option ${JSON.stringify(name)}. There are ${known}.`);
    }
    const [fits, expected] = RULES[name];
    if (!fits(value)) throw argumentError(`The option ${name} must be ${expected}.`);
    merged[name] = value;
  }
  if (usual.signal && merged.signal !== usual.signal) {
    merged.signal = AbortSignal.any([usual.signal, merged.signal]);
  }
  return merged;
}

module.exports = { mergeOptions };
