'use strict';
// The Mu types that stringify() can write: checking one, and inferring one from a value.

const { isTypedArray } = require('node:util').types;
const { argumentError, steveError } = require('../errors');
const { describeType } = require('../parse/options');
const { NUMBER_TYPES, SCALARS, arrayOf, checkDepth, readType } = require('./read-type');

/** @typedef {import('./read-type').MuType} MuType */

const MIN_SIX_DIGIT_EXPONENT = -53;

// For each binary exponent from that one on, the power of ten that gives at most six whole digits.
const SIX_DIGIT_SCALES = Float64Array.from({ length: 72 }, (_, i) =>
  Number(`1e${5 - Math.floor((MIN_SIX_DIGIT_EXPONENT + i + 1) * Math.log10(2))}`),
);

const asFloat = new Float32Array(1);
const floatBits = new Uint32Array(asFloat.buffer);

const ARRAYS_OF_SCALARS = new Map(Object.values(SCALARS).map((type) => [type, arrayOf(type)]));

/** @type {Record<string, string>} */
const TYPED_ARRAY_ELEMENTS = {
  Uint8Array: 'byte',
  Uint8ClampedArray: 'byte',
  Int8Array: 'short',
  Int16Array: 'short',
  Uint16Array: 'int',
  Int32Array: 'int',
  Uint32Array: 'int64',
  BigInt64Array: 'int64',
  BigUint64Array: 'int64',
  Float16Array: 'half',
  Float32Array: 'float',
  Float64Array: 'double',
};

class Typed {
  /**
   * @param {unknown} value
   * @param {string} type
   */
  constructor(value, type) {
    this.value = value;
    this.type = type;
  }
}

/** @param {string} message */
function valueError(message) {
  return steveError('ERR_STEVE_VALUE', message);
}

/**
 * @param {MuType} type
 * @returns {boolean}
 */
function canWrite({ kind, name, parts }) {
  if (kind === 'vector') return /^vector float\[[234]\]$/.test(name);
  if (kind === 'array' && !/\[([1-9]\d{0,8}(,[1-9]\d{0,8})*)?\]$/.test(name)) return false;
  return ['scalar', 'array', 'list', 'tuple'].includes(kind) && parts.every(canWrite);
}

/** @param {string} text */
function writableType(text) {
  const type = readType(text);
  if (canWrite(type)) return type;
  throw argumentError(`Cannot write values of the type ${JSON.stringify(text)}.`);
}

/**
 * Whether a float keeps the number, or at least prints as it: 0.1 does, and 1/3 does not.
 * @param {number} number
 */
function fitsFloat(number) {
  const rounded = (asFloat[0] = Math.fround(number));
  if (rounded === number || Number.isNaN(number)) return true;
  // Every decimal of six digits does, and most can be told without making text of them.
  const exponent = ((floatBits[0] >>> 23) & 0xff) - 127;
  let scale = SIX_DIGIT_SCALES[exponent - MIN_SIX_DIGIT_EXPONENT];
  if (Math.abs(number * scale) < 1e5) scale *= 10;
  if (Math.floor(number * scale + 0.5) / scale === number) return true;
  const digits = Math.abs(number).toExponential().indexOf('e') - 1 || 1;
  return digits <= 9 && Number(rounded.toPrecision(digits)) === number;
}

/** @param {number} number */
function fitsInt(number) {
  return (number | 0) === number && (number !== 0 || 1 / number > 0);
}

/** @param {number | bigint} number */
function numberType(number) {
  if (typeof number === 'bigint') return SCALARS.int64;
  if (fitsInt(number)) return SCALARS.int;
  if (Number.isSafeInteger(number) && number !== 0) return SCALARS.int64;
  return fitsFloat(number) ? SCALARS.float : SCALARS.double;
}

/**
 * What commonType() gives if the values are all numbers or all strings, and otherwise null.
 * @param {unknown[]} values
 */
function flatType(values) {
  if (typeof values[0] === 'string') {
    for (let i = 1; i < values.length; i++) if (typeof values[i] !== 'string') return null;
    return SCALARS.string;
  }
  let [ints, whole, floats] = [true, true, true];
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== 'number') return null;
    if (!fitsInt(value)) {
      ints = false;
      whole &&= Number.isSafeInteger(value) && value !== 0;
    }
    floats &&= fitsFloat(value);
  }
  return SCALARS[ints ? 'int' : whole ? 'int64' : floats ? 'float' : 'double'];
}

/**
 * The one type for all of these values, or null if they say nothing (nil, empty arrays).
 * @param {unknown[]} values
 * @param {number} depth
 * @returns {MuType | null}
 */
function commonType(values, depth) {
  checkDepth(depth);
  const flat = values.length > 0 && flatType(values);
  if (flat) return flat;

  /** @type {Set<MuType>} */
  const types = new Set();
  /** @type {unknown[][]} */
  const arrays = [];
  let latest;
  for (const value of values) {
    if (Array.isArray(value)) arrays.push(value);
    if (Array.isArray(value) || value === null) continue;
    const type = ownType(value);
    if (type !== latest) types.add((latest = type));
  }
  if (arrays.length) {
    const element = commonType(arrays.length === 1 ? arrays[0] : arrays.flat(), depth + 1);
    if (!element && types.size === 0) return null;
    if (element) types.add(arrayOf(element));
  }

  const [first = null] = types;
  const names = types.size > 1 ? [...new Set([...types].map((type) => type.name))] : [];
  if (names.length <= 1) return first;
  if (!names.every((name) => NUMBER_TYPES.includes(name))) {
    throw valueError(`An array cannot hold both ${names[0]} and ${names[1]}. Give a tuple type.`);
  }
  const widest = NUMBER_TYPES.findLast((name) => names.includes(name)) ?? 'double';
  const tooWide = widest === 'float' && values.some((n) => typeof n === 'number' && !fitsFloat(n));
  return SCALARS[tooWide ? 'double' : widest];
}

/** @param {unknown} value anything but null or an array */
function ownType(value) {
  if (typeof value === 'number' || typeof value === 'bigint') return numberType(value);
  if (typeof value === 'string') return SCALARS.string;
  if (typeof value === 'boolean') return SCALARS.bool;
  if (value instanceof Typed) return writableType(value.type);
  if (isTypedArray(value)) return arrayOf(SCALARS[TYPED_ARRAY_ELEMENTS[value[Symbol.toStringTag]]]);
  throw valueError(`Mu has no literal for this ${describeType(value)}.`);
}

/** @param {unknown} value anything but null */
function inferType(value) {
  if (!Array.isArray(value)) return ownType(value);
  const element = commonType(value, 1);
  if (!element) throw valueError('An array with no values needs a type, such as "string[]".');
  return ARRAYS_OF_SCALARS.get(element) ?? arrayOf(element);
}

module.exports = { Typed, fitsFloat, fitsInt, inferType, writableType, valueError };
