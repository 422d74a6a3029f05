'use strict';
// The functions that read like parse() but have no Jison surface.

const { argumentError } = require('../errors');
const native = require('./native');
const { FLAG, inputFlags, optionFlags, read } = require('./options');

/** @import * as Types from '../../types' */

const MAX_INDENT = 16;

/**
 * @param {Types.Input} input
 * @param {Types.ParseOptions & { bytes?: boolean }} [options]
 */
function toJSON(input, options) {
  return read(native.toJSON, input, options, options?.bytes ? FLAG.BYTES_OUT : 0);
}

/**
 * parse() for the package's own use, which no Jison hook of the program's may see or change.
 * @type {typeof Types.parse}
 */
function toValue(input, options) {
  return read(native.parse, input, options);
}

/** @type {typeof Types.validate} */
function validate(input, options) {
  try {
    return read(native.validate, input, options);
  } catch (thrown) {
    const error = /** @type {Types.SteveError} */ (thrown);
    // These say nothing about the text.
    if (!error.code || error.code === 'ERR_STEVE_ARGUMENT' || error.code === 'ERR_STEVE_MEMORY') {
      throw error;
    }
    return error;
  }
}

/**
 * @param {Types.Input} input
 * @param {Types.ParseOptions & { positions?: boolean }} [options]
 */
function tokenize(input, options) {
  const positions = options?.positions ? FLAG.POSITIONS : 0;
  return native.tokenize(input, inputFlags(input) | optionFlags(options) | positions);
}

/**
 * @param {number | string} indent
 * @returns {[flags: number, width: number]}
 */
function readIndent(indent) {
  if (typeof indent === 'string' && /^( *|\t*)$/.test(indent) && indent.length <= MAX_INDENT) {
    return [indent[0] === '\t' ? FLAG.TABS : 0, indent.length];
  }
  if (
    typeof indent === 'number' &&
    Number.isInteger(indent) &&
    indent >= 0 &&
    indent <= MAX_INDENT
  ) {
    return [0, indent];
  }
  throw argumentError(`The indent must be 0 to ${MAX_INDENT}, or that many spaces or tabs.`);
}

/** @type {typeof Types.format} */
function format(input, options) {
  const [tabs, width] = readIndent(options?.indent ?? 2);
  return native.format(input, inputFlags(input) | optionFlags(options) | tabs, width);
}

module.exports = { format, toJSON, toValue, tokenize, validate };
