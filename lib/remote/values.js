'use strict';
// Values as JSON, with stand-ins for what JSON lacks or carries slowly:
//
//   {"$float":"NaN"}                        also "Infinity" and "-Infinity"
//   {"$base64":"…"}                         bytes
//   {"$packed":"float32","$base64":"…"}     an array of numbers, little-endian
//   {"$type":"float[]","$value":[1]}        an argument with its Mu type
//
// In Python's values, a user's own key `$float`, `$base64` or `$value` travels with one more `$` in
// front, and so does such a key that has several already.

const { isTypedArray, isUint8Array } = require('node:util').types;
const { argumentError, steveError } = require('../errors');
const { Typed } = require('../mu/types');

const MAX_DEPTH = 100;
const SHORTEST_PACKED = 64;
const NOT_FINITE = ['NaN', 'Infinity', '-Infinity'];
const RESERVED_KEY = /^\$+(float|base64|value)$/;

const PACKINGS = new Map(
  Object.entries({
    int8: Int8Array,
    uint8: Uint8Array,
    int16: Int16Array,
    uint16: Uint16Array,
    int32: Int32Array,
    uint32: Uint32Array,
    int64: BigInt64Array,
    uint64: BigUint64Array,
    float32: Float32Array,
    float64: Float64Array,
  }),
);
const PACKING_OF = new Map([...PACKINGS].map(([packing, { name }]) => [name, packing]));

/** @param {ArrayBufferView} view */
function toBase64({ buffer, byteOffset, byteLength }) {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64');
}

/** @param {unknown} text */
function fromBase64(text) {
  const bytes = Buffer.from(typeof text === 'string' ? text : '', 'base64');
  if (bytes.toString('base64') !== text) throw argumentError('The data must be in base64.');
  return bytes;
}

/** @param {number} number */
function writeNumber(number) {
  if (!Number.isFinite(number)) return `{"$float":"${number}"}`;
  if (Object.is(number, -0)) return '-0.0';
  // Its digits would pass for those of an exact integer.
  return Math.abs(number) > Number.MAX_SAFE_INTEGER ? number.toExponential() : `${number}`;
}

/**
 * @param {NodeJS.TypedArray} numbers
 * @returns {string}
 */
function writePacked(numbers) {
  if (isUint8Array(numbers)) return `{"$base64":"${toBase64(numbers)}"}`;
  const packing = PACKING_OF.get(numbers[Symbol.toStringTag]);
  if (packing) return `{"$packed":"${packing}","$base64":"${toBase64(numbers)}"}`;
  return writeValue([...numbers]);
}

/**
 * The narrowest typed array that holds these as they are, if one does.
 * @param {unknown[]} items
 */
function asTypedArray(items) {
  let [int32, whole, float32] = [true, true, true];
  for (const item of items) {
    if (typeof item !== 'number') return null;
    int32 &&= Object.is(item | 0, item);
    whole &&= Number.isSafeInteger(item);
    float32 &&= Object.is(Math.fround(item), item);
  }
  const numbers = /** @type {number[]} */ (items);
  if (int32) return new Int32Array(numbers);
  return whole ? null : new (float32 ? Float32Array : Float64Array)(numbers);
}

/**
 * @param {unknown[]} items
 * @param {number} depth
 */
function writeArray(items, depth) {
  const numbers = items.length >= SHORTEST_PACKED && asTypedArray(items);
  if (numbers) return writePacked(numbers);
  let text = '';
  for (const item of items) text += `${text && ','}${writeValue(item, depth + 1)}`;
  return `[${text}]`;
}

/**
 * @param {object} members those that are undefined are left out
 * @param {number} depth
 */
function writeObject(members, depth) {
  let text = '';
  for (const [key, value] of Object.entries(members)) {
    if (value === undefined) continue;
    text += `${text && ','}${JSON.stringify(key)}:${writeValue(value, depth + 1)}`;
  }
  return `{${text}}`;
}

/**
 * @param {any} value
 * @returns {string}
 */
function writeValue(value, depth = 0) {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'number') return writeNumber(value);
  if (typeof value === 'boolean' || typeof value === 'bigint' || value === null) return `${value}`;
  if (depth > MAX_DEPTH) {
    throw steveError('ERR_STEVE_LIMIT', `The value is nested deeper than ${MAX_DEPTH} levels.`);
  }
  if (Array.isArray(value)) return writeArray(value, depth);
  if (isTypedArray(value)) return writePacked(value);
  if (value instanceof Typed) return writeObject({ $type: value.type, $value: value.value }, depth);
  // A Map, a Date or a promise would arrive as an empty object.
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (kind === 'Object') return writeObject(value, depth);
  const advice = kind === 'Promise' ? ' Is an await missing?' : '';
  throw steveError('ERR_STEVE_VALUE', `A value of the type ${kind} cannot be sent to RV.${advice}`);
}

/**
 * A copy of a user's value in which no object can be taken for a stand-in.
 * @param {any} value
 * @returns {any}
 */
function withKeysEscaped(value, depth = 0) {
  if (!isContainer(value) || depth > MAX_DEPTH) return value;
  const inner = (/** @type {unknown} */ item) => withKeysEscaped(item, depth + 1);
  if (Array.isArray(value)) return value.some(isContainer) ? value.map(inner) : value;
  if (value instanceof Typed) return new Typed(inner(value.value), value.type);
  const escaped = (/** @type {string} */ key) => (RESERVED_KEY.test(key) ? `$${key}` : key);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [escaped(key), inner(item)]),
  );
}

/** @param {unknown} value */
function isContainer(value) {
  if (typeof value !== 'object') return false;
  return Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
}

/** @param {string} key */
const isEscaped = (key) => key.startsWith('$$') && RESERVED_KEY.test(key);

/**
 * @param {unknown} packing
 * @param {unknown} base64
 */
function unpack(packing, base64) {
  const Numbers = PACKINGS.get(/** @type {string} */ (packing));
  const bytes = fromBase64(base64);
  if (!Numbers || bytes.length % Numbers.BYTES_PER_ELEMENT !== 0) {
    throw argumentError(`These bytes are no packed array of ${JSON.stringify(packing)}.`);
  }
  // The copy is aligned, which a Buffer need not be.
  return new Numbers(new Uint8Array(bytes).buffer);
}

/**
 * What an object stands for, or undefined if it is just an object.
 * @param {Record<string, unknown>} members
 */
function standsFor(members) {
  const { $float, $base64, $packed } = members;
  if ($float === undefined && $base64 === undefined) return undefined;
  const count = Object.keys(members).length;
  if (count === 1 && NOT_FINITE.includes(/** @type {string} */ ($float))) return Number($float);
  if (count === 1 && $base64 !== undefined) return fromBase64($base64);
  return count === 2 && $packed !== undefined ? unpack($packed, $base64) : undefined;
}

/**
 * Replaces, in place and at any depth, each object for which `replace` gives something.
 * @param {unknown} value
 * @param {(members: any, visit: (container: object) => void) => unknown} replace
 * @returns {any}
 */
function replaceObjects(value, replace) {
  const root = [value];
  /** @type {any[]} */
  const containers = [root];
  const visit = (/** @type {object} */ container) => void containers.push(container);
  for (let container; (container = containers.pop());) {
    for (const key of Array.isArray(container) ? container.keys() : Object.keys(container)) {
      const item = container[key];
      if (typeof item !== 'object' || item === null) continue;
      const replacement = Array.isArray(item) ? undefined : replace(item, visit);
      if (replacement === undefined) visit(item);
      else container[key] = replacement;
    }
  }
  return root[0];
}

/** @param {ArrayLike<number | bigint>} numbers */
function toArray(numbers) {
  // Array.from goes by the iterator, at several times the cost.
  const items = new Array(numbers.length);
  for (let i = 0; i < items.length; i++) items[i] = numbers[i];
  return items;
}

/**
 * Undoes the stand-ins in a parsed result. Its arrays are ordinary ones however they travelled.
 * @param {unknown} value
 */
function restoreResult(value) {
  return replaceObjects(value, (members, visit) => {
    const meant = standsFor(members);
    if (meant !== undefined) return isTypedArray(meant) ? toArray(meant) : meant;
    if (!Object.keys(members).some(isEscaped)) return undefined;
    const own = Object.fromEntries(
      Object.entries(members).map(([key, item]) => [isEscaped(key) ? key.slice(1) : key, item]),
    );
    visit(own);
    return own;
  });
}

/**
 * Undoes writeValue() for a parsed argument. Packed arrays become typed arrays.
 * @param {unknown} value
 */
function restoreArgument(value) {
  return replaceObjects(value, (members, visit) => {
    if (typeof members.$type !== 'string' || !Object.hasOwn(members, '$value')) {
      return standsFor(members);
    }
    const typed = new Typed(members.$value, members.$type);
    visit(typed);
    return typed;
  });
}

module.exports = { fromBase64, restoreArgument, restoreResult, withKeysEscaped, writeValue };
