'use strict';
// Writes JavaScript values as Mu source.

const { isTypedArray } = require('node:util').types;
const { steveError } = require('../errors');
const { JOINERS } = require('./join');
const { Typed, fitsFloat, inferType, valueError, writableType } = require('./types');
const { describeType } = require('../parse/options');

/** @import { MuType } from './types' */

// Mu cannot compile a literal with more than 16,959 elements.
const MAX_LITERAL_ITEMS = 16_000;

const NEEDS_CARE = /["\\\x00-\x1f\x7f\ud800-\udfff]/;

/**
 * @param {unknown} value
 * @param {string} type
 */
function misfit(value, type, advice = '') {
  const shown =
    typeof value === 'number' || typeof value === 'bigint' ? value : describeType(value);
  return valueError(`Cannot write ${shown} as ${type} without changing it.${advice}`);
}

/**
 * Mu's \u swallows any hex digits after it, so control characters go in octal and the rest as is.
 * @param {unknown} text
 */
function writeString(text) {
  if (typeof text !== 'string') throw misfit(text, 'string');
  if (!NEEDS_CARE.test(text)) return `"${text}"`;
  if (!text.isWellFormed() || text.includes('\0')) {
    throw valueError('A Mu string cannot hold a lone surrogate or a NUL.');
  }
  const escaped = text.replace(/["\\\x00-\x1f\x7f]/g, (c) =>
    c === '"' || c === '\\' ? `\\${c}` : `\\${c.charCodeAt(0).toString(8).padStart(3, '0')}`,
  );
  return `"${escaped}"`;
}

/** @param {unknown} text */
function writeChar(text) {
  if (typeof text !== 'string' || !/^.$/su.test(text) || !text.isWellFormed()) {
    throw misfit(text, 'char');
  }
  return `char(${text.codePointAt(0)})`;
}

/**
 * @param {string} type
 * @param {number | bigint} min
 * @param {number | bigint} max
 */
function integerWriter(type, min, max) {
  return (/** @type {any} */ value) => {
    const exact = typeof value === 'bigint' || Number.isSafeInteger(value);
    if (!exact || value < min || value > max) throw misfit(value, type);
    // Mu reads a minus sign as an operator, and the number after it would be out of range.
    if (value <= min && type.startsWith('int')) return `${type}.min`;
    return type === 'int' ? `${value}` : `${type}(${value})`;
  };
}

/**
 * @param {unknown} value
 * @param {string} type
 */
function toNumber(value, type) {
  if (typeof value === 'number') return value;
  const number = typeof value === 'bigint' ? Number(value) : NaN;
  if (Number.isFinite(number) && BigInt(number) === value) return number;
  throw misfit(value, type);
}

/** @param {number} number */
function decimal(number) {
  if (Object.is(number, -0)) return '-0.0';
  // From 1e21 on, JavaScript writes an exponent.
  return Number.isInteger(number) && Math.abs(number) < 1e21 ? `${number}.0` : `${number}`;
}

/** @param {unknown} value */
function writeFloat(value) {
  const number = toNumber(value, 'float');
  if (!fitsFloat(number)) throw misfit(value, 'float', ' Round it with Math.fround first.');
  if (Number.isFinite(number)) return decimal(number);
  return Number.isNaN(number) ? 'float.quiet_NaN' : `${number < 0 ? '-' : ''}float.infinity`;
}

/**
 * A literal has only 32 bits, so a double is read from text.
 * @param {unknown} value
 */
function writeDouble(value) {
  const number = toNumber(value, 'double');
  return `double(${Number.isFinite(number) ? `"${decimal(number)}"` : writeFloat(number)})`;
}

/** @param {unknown} value */
function writeHalf(value) {
  const number = toNumber(value, 'half');
  const size = Math.abs(number);
  const step = 2 ** Math.max(Math.floor(Math.log2(size)) - 10, -24);
  if (Number.isFinite(size) && (size > 65504 || size % step !== 0)) throw misfit(value, 'half');
  return `half(${writeFloat(number)})`;
}

/** @param {unknown} value */
function writeBool(value) {
  if (typeof value !== 'boolean') throw misfit(value, 'bool');
  return `${value}`;
}

/** @type {Record<string, (value: unknown) => string>} */
const SCALAR_WRITERS = {
  bool: writeBool,
  byte: integerWriter('byte', 0, 255),
  short: integerWriter('short', -(2 ** 15), 2 ** 15 - 1),
  int: integerWriter('int', -(2 ** 31), 2 ** 31 - 1),
  int64: integerWriter('int64', -(2n ** 63n), 2n ** 63n - 1n),
  half: writeHalf,
  float: writeFloat,
  double: writeDouble,
  char: writeChar,
  string: writeString,
};

/**
 * @param {MuType} type
 * @param {boolean} bare whether the surroundings tell Mu the type
 */
function writeNil(type, bare) {
  if (type.kind === 'vector' || (type.kind === 'scalar' && type.name !== 'string')) {
    throw misfit(null, type.name);
  }
  return bare ? 'nil' : `(\\: (${type.name};) { nil; })()`;
}

/**
 * @param {any} values an array or a typed array
 * @param {MuType} type of that
 */
function writeElements(values, { kind, parts }) {
  const alike = kind !== 'tuple' && parts[0].kind === 'scalar' && values.length > 1;
  const joined = alike && JOINERS[parts[0].name]?.(values);
  if (joined) return joined;
  let text = '';
  for (let i = 0; i < values.length; i++) {
    text += (i ? ', ' : '') + write(values[i], parts[kind === 'tuple' ? i : 0], kind === 'array');
  }
  return text;
}

/**
 * @param {any} values
 * @param {MuType} type
 */
function writeInParts(values, type) {
  const { kind, name, length } = type;
  if (kind !== 'array' || length !== undefined) {
    throw steveError(
      'ERR_STEVE_LIMIT',
      `${name} can be written with ${MAX_LITERAL_ITEMS} elements.`,
    );
  }
  const parts = [];
  for (let i = 0; i < values.length; i += MAX_LITERAL_ITEMS) {
    parts.push(`${name} {${writeElements(values.slice(i, i + MAX_LITERAL_ITEMS), type)}}`);
  }
  const join = `${name} all; for_each (part; parts) for_each (x; part) all.push_back(x); all;`;
  return `(\\: (${name}; ${name}[] parts) { ${join} })(${name}[] {${parts.join(', ')}})`;
}

/**
 * @param {unknown} value
 * @param {MuType} type
 * @param {boolean} bareNil
 * @returns {string}
 */
function write(value, type, bareNil) {
  if (value instanceof Typed) return write(value.value, type, bareNil);
  if (value === null) return writeNil(type, bareNil);
  if (type.kind === 'scalar') return SCALAR_WRITERS[type.name](value);

  if (!Array.isArray(value) && !isTypedArray(value)) throw misfit(value, type.name);
  if (type.length !== undefined && value.length !== type.length) {
    throw valueError(`${type.name} has ${type.length} elements, not ${value.length}.`);
  }
  if (type.kind === 'list' && value.length === 0) return writeNil(type, bareNil);
  if (value.length > MAX_LITERAL_ITEMS) return writeInParts(value, type);
  const inside = writeElements(value, type);
  if (type.kind === 'array') return `${type.name} {${inside}}`;
  if (type.kind === 'list') return `[${inside}]`;
  return `${type.kind === 'vector' ? type.name : ''}(${inside})`;
}

/** @type {typeof import('../../types').stringify} */
function stringify(value, type) {
  if (value === null && type === undefined) return 'nil';
  try {
    return write(value, type === undefined ? inferType(value) : writableType(type), true);
  } catch (error) {
    if (/** @type {Error} */ (error)?.message !== 'Invalid string length') throw error;
    throw steveError('ERR_STEVE_LIMIT', 'The result is too long for a string.');
  }
}

/** @type {typeof import('../../types').typed} */
function typed(value, type) {
  return new Typed(value, type);
}

module.exports = { stringify, typed };
