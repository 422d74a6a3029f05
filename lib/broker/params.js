'use strict';
// Gives a request's parameters their names, whether they came by position or by name.

const { mergeOptions } = require('../bridge/request-options');
const { argumentError } = require('../errors');
const { Typed } = require('../mu/types');

/**
 * @typedef {object} Signature
 * @property {string[]} params in the order that they come by position, before an object of options
 * @property {string[]} [options] besides `timeout`
 * @property {(given: any[]) => Record<string, any>} [gathers] for one that takes any number by position
 */

// A client may give every method the same options.
const COMMON_OPTIONS = ['timeout', 'partial', 'structs'];

/**
 * A whole float keeps its type only as a value for RV. A timeout of `500.0` is just a number.
 * @param {string} name
 * @param {any} value
 * @returns {any}
 */
const asParam = (name, value) =>
  value instanceof Typed && name !== 'values' ? value.value : value;

/**
 * @param {string} method
 * @param {Record<string, unknown>} given
 * @param {string[]} known
 * @param {Record<string, any>} bound
 */
function bindNames(method, given, known, bound) {
  for (const name of Object.keys(given)) {
    if (!known.includes(name) && !COMMON_OPTIONS.includes(name)) {
      const takes = [...known, 'timeout'].join(', ');
      throw argumentError(`${method} takes no ${JSON.stringify(name)} here, only ${takes}.`);
    }
    if (given[name] !== null) bound[name] = asParam(name, given[name]);
  }
  const { timeout, partial, structs, variables, capture, type, width } = bound;
  mergeOptions({}, { timeout, partial, structs, variables, capture, type, width }, known);
  return bound;
}

/**
 * What is null counts as not given.
 * @param {string} method
 * @param {Signature} signature
 * @param {any[] | Record<string, unknown>} given
 * @returns {Record<string, any>}
 */
function bindParams(method, { params, options = [], gathers }, given = []) {
  if (!Array.isArray(given)) return bindNames(method, given, [...params, ...options], {});
  if (gathers) return gathers(given);

  /** @type {Record<string, any>} */
  const bound = {};
  for (let i = 0; i < params.length; i++)
    bound[params[i]] = asParam(params[i], given[i] ?? undefined);
  const rest = asParam('options', given[params.length] ?? undefined);
  const isObject = typeof rest === 'object' && !Array.isArray(rest);
  if (given.length > params.length + 1 || (rest !== undefined && !isObject)) {
    const takes = [...params, 'an object of options'].join(', ');
    throw argumentError(`By position, ${method} takes only: ${takes}.`);
  }
  return rest ? bindNames(method, rest, options, bound) : bound;
}

module.exports = { bindParams };
