'use strict';
// Finds today's requests in a recording of format 1, where a call is a query like any other.

const { NUMBER_TYPES } = require('../../mu/read-type');
const { KEYS } = require('../keys');
const { muTokens, withoutCommandsPrefix } = require('../tokens');
const { callTokens, queryTokens } = require('./query-code');

/** @import { Request } from '../requests' */

/**
 * @param {string} kind
 * @param {string[]} tokens
 */
const keyOf = (kind, tokens) => `${kind} ${withoutCommandsPrefix(tokens).join(' ')}`;

/**
 * Drops these types from the numbers and arrays that stringify() wrote, such as `int64(-5)`.
 * @param {string[]} tokens
 * @param {string[]} types
 */
function without(types, tokens) {
  const kept = [];
  for (let i = 0; i < tokens.length; i++) {
    const close = i + (tokens[i + 2] === '-' ? 4 : 3);
    if (!types.includes(tokens[i])) {
      kept.push(tokens[i]);
    } else if (tokens[i + 1] === '(' && tokens[close] === ')') {
      // A double is written as a string.
      kept.push(
        ...muTokens(
          tokens
            .slice(i + 2, close)
            .join('')
            .replaceAll('"', ''),
        ),
      );
      i = close;
    } else {
      kept.push(tokens[i + 1] === '(' ? tokens[i] : 'int');
    }
  }
  return kept;
}

/**
 * A call's arguments now travel as JSON, where a small BigInt is an int like any other, and a long
 * array is packed as its values allow. So a call is also known by its numbers alone.
 * @param {string[]} tokens
 */
function callKeys(tokens) {
  const numbers = without(NUMBER_TYPES, tokens).map((token) => token.replace(/^(\d+)\.0$/, '$1'));
  return [keyOf('call', without(['int64'], tokens)), keyOf('numbers', numbers)];
}

/** @param {Request} request */
function soughtBy(request) {
  const { call, args = [], named, query, variables = {} } = request;
  const isOlder = !named && Object.keys(variables).every((name) => /^__\d+$/.test(name));
  try {
    if (isOlder && call !== undefined) return callKeys(callTokens(call, args));
    if (isOlder && query !== undefined) return [keyOf('query', queryTokens(query, variables))];
  } catch {
    // 0.1.0 could not have sent such a value.
  }
  return KEYS.soughtBy(request);
}

/** @param {Request} request */
function filedUnder(request) {
  if (request.query === undefined) return KEYS.filedUnder(request);
  const tokens = muTokens(request.query);
  return [keyOf('query', tokens), ...callKeys(tokens)];
}

/** @type {import('../keys').Keys} */
const FORMAT_1_KEYS = { filedUnder, soughtBy };

module.exports = { FORMAT_1_KEYS };
