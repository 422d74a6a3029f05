'use strict';
// Builds the values that wait in a batch. src/node/batch.h says what its slots mean.
//
// Nothing here assigns to an element or a key that a prototype could have a setter for.

/** @typedef {any[]} Handles what came with the batch as arguments */
/** @typedef {unknown[][][]} Parts for each depth, what is built of the container that is open there */

const NEW_WORD = 11;
const HANDLE = 12;
const STRUCT = 13;
const DICTIONARY = 14;
const OBJECT = 15;

const MAX_SLOTS = 16_000;
const WORD_SLOTS = 512;
const MAX_SHAPES = 1024;
const MAX_ARGUMENTS = 4096;

const shared = new ArrayBuffer(9 * MAX_SLOTS);
const numbers = new Float64Array(shared, 0, MAX_SLOTS);
const integers = new Int32Array(shared, 0, 2 * MAX_SLOTS);
const places = new Uint16Array(shared, 0, 4 * MAX_SLOTS);
const kinds = new Uint8Array(shared, 8 * MAX_SLOTS);

/**
 * A slice of this is a new array that has its elements already, and V8's best kind of them.
 * @param {any} filler
 */
function stock(filler) {
  let array = [filler];
  while (array.length < MAX_SLOTS) array = array.concat(array);
  return array;
}

const anyStock = stock(null);
const numberStock = stock(0.5);

/** @type {string[]} */
const words = anyStock.slice(0, WORD_SLOTS);
/** @type {((handles: Handles) => object)[]} */
const shapes = anyStock.slice(0, MAX_SHAPES);

let next = 0;

/**
 * Builds the next value. V8 makes a table only of literal cases, and inlines this only while it is
 * short.
 * @param {Handles} handles
 * @returns {any}
 */
function value(handles) {
  const at = next++;
  switch (kinds[at]) {
    case /* STRING */ 0:
      return piece(handles, at);
    case /* INTEGER */ 1:
      return integers[2 * at];
    case /* NUMBER */ 2:
      return numbers[at];
    case /* SHAPE */ 3:
      return shapes[integers[2 * at]](handles);
    case /* ARRAY */ 4:
      return array(handles, integers[2 * at]);
    case /* NUMBERS */ 5:
      return numberArray(integers[2 * at]);
    case /* TRUE */ 6:
      return true;
    case /* FALSE */ 7:
      return false;
    case /* NULL */ 8:
      return null;
    case /* EMPTY_ARRAY */ 9:
      return [];
    case /* KNOWN_WORD */ 10:
      return words[places[4 * at + 3]];
    default:
      return rarerValue(handles, at);
  }
}

/**
 * @param {Handles} handles
 * @param {number} at
 */
function rarerValue(handles, at) {
  const kind = kinds[at];
  if (kind === NEW_WORD) return (words[places[4 * at + 3]] = piece(handles, at));
  if (kind === HANDLE) return handles[places[4 * at]];
  if (kind !== STRUCT) return withKeys(kind, array(handles, integers[2 * at]));
  const values = array(handles, integers[2 * at] - 1);
  return { $type: value(handles), $values: values };
}

/**
 * @param {Handles} handles
 * @param {number} at
 * @returns {string}
 */
function piece(handles, at) {
  return handles[places[4 * at]].slice(places[4 * at + 1], places[4 * at + 2]);
}

/**
 * A literal is quicker than a slice, and tuples are short.
 * @param {number} count
 * @param {any} x not a constant, which would make V8 share the elements and then copy them
 */
function placeholders(count, x = null) {
  if (count === 3) return [x, x, x];
  if (count === 4) return [x, x, x, x];
  if (count === 5) return [x, x, x, x, x];
  if (count === 6) return [x, x, x, x, x, x];
  if (count === 7) return [x, x, x, x, x, x, x];
  return anyStock.slice(0, count);
}

/**
 * @param {Handles} handles
 * @param {number} count
 */
function array(handles, count) {
  if (count === 0) return [];
  if (count === 1) return [value(handles)];
  if (count === 2) return [value(handles), value(handles)];
  const values = placeholders(count);
  for (let i = 0; i < count; i++) values[i] = value(handles);
  return values;
}

/** @param {number} count */
function numberArray(count) {
  const n = numbers;
  const at = next;
  next += count;
  if (count === 0) return [];
  if (count === 2) return [n[at], n[at + 1]];
  if (count === 3) return [n[at], n[at + 1], n[at + 2]];
  if (count === 4) return [n[at], n[at + 1], n[at + 2], n[at + 3]];
  const values = numberStock.slice(0, count);
  let i = 0;
  // V8 does not unroll this itself, and it halves the time.
  for (; i + 4 <= count; i += 4) {
    values[i] = n[at + i];
    values[i + 1] = n[at + i + 1];
    values[i + 2] = n[at + i + 2];
    values[i + 3] = n[at + i + 3];
  }
  for (; i < count; i++) values[i] = n[at + i];
  return values;
}

/**
 * @param {number} kind OBJECT or DICTIONARY
 * @param {any[]} valuesThenKeys
 */
function withKeys(kind, valuesThenKeys) {
  const count = valuesThenKeys.length >> 1;
  if (kind === OBJECT) {
    /** @type {Record<string, unknown>} */
    const made = {};
    for (let i = 0; i < count; i++) setOwn(made, valuesThenKeys[count + i], valuesThenKeys[i]);
    return made;
  }
  // Without a prototype, an object starts as a hash table and has no setters to avoid.
  const made = Object.create(null);
  for (let i = 0; i < count; i++) made[valuesThenKeys[count + i]] = valuesThenKeys[i];
  return Object.setPrototypeOf(made, Object.prototype);
}

/**
 * Assigning to an inherited name would reach the prototype: `__proto__`, a setter, a frozen method.
 * @param {Record<string, unknown>} made
 * @param {string} key
 * @param {unknown} member
 */
function setOwn(made, key, member) {
  if (key in Object.prototype) {
    // A `get` on Object.prototype would count as part of a plain descriptor.
    const own = {
      __proto__: null,
      value: member,
      writable: true,
      enumerable: true,
      configurable: true,
    };
    Object.defineProperty(made, key, own);
  } else {
    made[key] = member;
  }
}

/**
 * An object literal is the quickest way to an object. Keys enter its source only through
 * JSON.stringify, as string literals.
 * @param {string[]} keys
 */
function compileShape(keys) {
  let members = '';
  for (let i = 0; i < keys.length; i++) {
    // Written plainly, this one key would set the prototype.
    const name = keys[i] === '__proto__' ? '["__proto__"]' : JSON.stringify(keys[i]);
    members += `${name}: value(handles), `;
  }
  return new Function('value', `'use strict'; return (handles) => ({ ${members} });`)(value);
}

/**
 * @param {number} id
 * @param {...string} keys
 */
function defineShape(id, ...keys) {
  try {
    shapes[id] = compileShape(keys);
  } catch (error) {
    // Node was started with --disallow-code-generation-from-strings.
    if (/** @type {Error} */ (error).name !== 'EvalError') throw error;
    shapes[id] = (handles) => {
      /** @type {Record<string, unknown>} */
      const made = {};
      for (let i = 0; i < keys.length; i++) setOwn(made, keys[i], value(handles));
      return made;
    };
  }
}

/** @returns {any[]} an array that no setter watches */
function bareArray() {
  return Object.setPrototypeOf([], null);
}

/**
 * The batch holds one array for each open container, with the values that it has gained.
 * @param {Parts} parts
 * @param {number} continued the depth of the first, which alone began before this batch
 * @param {number} innermost
 * @param {Handles} handles
 */
function buildParts(parts, continued, innermost, ...handles) {
  next = 0;
  for (let depth = continued; depth <= innermost; depth++) {
    if (depth > continued || depth === 0) parts[depth] = bareArray();
    const part = value(handles);
    if (part.length > 0) parts[depth][parts[depth].length] = part;
  }
}

/** @param {unknown[][]} arrays */
function join(arrays) {
  if (arrays.length === 1) return arrays[0];
  if (arrays.length <= MAX_ARGUMENTS) return Array.prototype.concat.apply([], arrays);
  const groups = bareArray();
  for (let i = 0; i < arrays.length; i += MAX_ARGUMENTS) {
    groups[groups.length] = join(Array.prototype.slice.call(arrays, i, i + MAX_ARGUMENTS));
  }
  return join(groups);
}

/**
 * @param {Parts} parts
 * @param {number} depth
 * @param {number} kind
 */
function joinParts(parts, depth, kind) {
  const values = join(parts[depth]);
  parts.length = depth;
  if (kind === STRUCT) return { $type: values.pop(), $values: values };
  return kind === DICTIONARY || kind === OBJECT ? withKeys(kind, values) : values;
}

/**
 * The last batch holds the result, after the slot of the frame that is around it.
 * @param {Handles} handles
 */
function buildLast(...handles) {
  next = 1;
  return value(handles);
}

module.exports = { buildLast, buildParts, defineShape, joinParts, noParts: bareArray, shared };
