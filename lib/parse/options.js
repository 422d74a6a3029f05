'use strict';
// Checks arguments, and packs options into what the addon takes.

const { isUint8Array } = require('node:util').types;
const { argumentError } = require('../errors');

/** @import { Input, ParseOptions } from '../../types' */

// The same bits as in src/node/context.h.
const DIALECTS = ['auto', 'json', 'steve'];
const FLAG = {
  PARTIAL: 1 << 2,
  BIGINT: 1 << 3,
  STRUCTS: 1 << 4,
  BYTES_IN: 1 << 5,
  BYTES_OUT: 1 << 6,
  POSITIONS: 1 << 7,
  TABS: 1 << 8,
};

/** @param {unknown} value */
function describeType(value) {
  return value === null ? 'null' : typeof value;
}

/** @param {Input} input */
function inputFlags(input) {
  if (typeof input === 'string') return 0;
  if (isUint8Array(input)) return FLAG.BYTES_IN;
  throw argumentError(
    `The input must be a string, Buffer or Uint8Array, not ${describeType(input)}.`,
  );
}

/**
 * Anything but an object is no options, so that `texts.map(parse)` works.
 * @param {ParseOptions | number | null | undefined} options
 */
function optionFlags(options) {
  if (typeof options !== 'object' || options === null) return 0;
  const dialect = options.dialect === undefined ? 0 : DIALECTS.indexOf(options.dialect);
  if (dialect < 0) throw argumentError("The dialect must be 'auto', 'json' or 'steve'.");
  return (
    dialect |
    (options.partial ? FLAG.PARTIAL : 0) |
    (options.bigint ? FLAG.BIGINT : 0) |
    (options.structs === undefined ? 0 : FLAG.STRUCTS)
  );
}

/** @param {unknown} name */
function isName(name) {
  return typeof name === 'string' && !/[\t\r\n]/.test(name);
}

/**
 * The `structs` option as src/core/sinks/field_names.h reads it.
 * @param {ParseOptions['structs']} structs
 */
function structTable(structs) {
  if (
    typeof structs !== 'object' ||
    structs === null ||
    structs instanceof Map ||
    Array.isArray(structs)
  ) {
    throw argumentError('structs must be an object such as { Shot: ["name", "fps"] }.');
  }
  let table = '';
  for (const [name, fields] of Object.entries(structs)) {
    if (!isName(name) || !Array.isArray(fields) || ![...fields].every(isName)) {
      throw argumentError(`structs[${JSON.stringify(name)}] must be an array of field names.`);
    }
    if (new Set(fields).add('$type').size <= fields.length) {
      throw argumentError(`The fields of ${name} must differ from each other and from $type.`);
    }
    table += `${[name, ...fields].join('\t')}\n`;
  }
  return table;
}

/**
 * Calls an operation of the addon that reads with the parse options.
 * @template Result
 * @param {import('./native').Operation<Result>} operation
 * @param {Input} input
 * @param {ParseOptions | number | null | undefined} options
 */
function read(operation, input, options, extraFlags = 0) {
  const flags = inputFlags(input) | optionFlags(options) | extraFlags;
  return flags & FLAG.STRUCTS
    ? operation(input, flags, structTable(/** @type {ParseOptions} */ (options).structs))
    : operation(input, flags);
}

module.exports = { FLAG, describeType, inputFlags, optionFlags, read, structTable };
