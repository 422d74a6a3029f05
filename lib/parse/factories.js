'use strict';
// The addon makes each container with one call to these: see src/node/value_sink.h.

const { errorForFailure, steveError } = require('../errors');

/** @typedef {(...values: unknown[]) => unknown} OneFactory */
/** @typedef {(width: number, ...values: unknown[]) => unknown[]} RowsFactory */
/** @typedef {[OneFactory, RowsFactory]} Shape */

const MAX_ARGUMENTS = 4096;
const YOUNG_GENERATION_BYTES = 48 * 1024 * 1024;
const USABLE_SHARE = 0.9;
// An array of this many doubles is still small enough for the young generation.
const sharedNumbers = new Float64Array(16_000);

/**
 * @param {number} start
 * @param {number} count
 */
function copyNumbers(start, count) {
  // A literal is much quicker than a loop for the vectors and points that most rows are.
  const n = sharedNumbers;
  if (count === 2) return [n[start], n[start + 1]];
  if (count === 3) return [n[start], n[start + 1], n[start + 2]];
  if (count === 4) return [n[start], n[start + 1], n[start + 2], n[start + 3]];
  const array = new Array(count);
  let i = 0;
  // V8 does not unroll this itself, and it halves the time.
  for (; i + 4 <= count; i += 4) {
    array[i] = n[start + i];
    array[i + 1] = n[start + i + 1];
    array[i + 2] = n[start + i + 2];
    array[i + 3] = n[start + i + 3];
  }
  for (; i < count; i++) array[i] = n[start + i];
  return array;
}

/**
 * Assigning to an inherited name would reach the prototype: `__proto__`, a setter, a frozen method.
 * @param {Record<string, unknown>} object
 * @param {string} key
 * @param {unknown} value
 */
function setOwn(object, key, value) {
  if (key in Object.prototype) {
    Object.defineProperty(object, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  } else {
    object[key] = value;
  }
}

/**
 * Factories that make what `literal` writes, given the source of each value.
 * @param {number} width
 * @param {(values: string[]) => string} literal
 * @returns {Shape}
 */
function compile(width, literal) {
  const indexes = Array.from({ length: width }, (_, i) => i);
  const parameters = indexes.map((i) => `v${i}`);
  return new Function(`'use strict';
    return [
      (${parameters}) => (${literal(parameters)}),
      function () {
        const rows = new Array((arguments.length - 1) / ${width});
        for (let row = 0, i = 1; row < rows.length; row++, i += ${width})
          rows[row] = ${literal(indexes.map((i) => `arguments[i + ${i}]`))};
        return rows;
      },
    ];`)();
}

/**
 * @param {(values: unknown[]) => unknown} make
 * @returns {Shape}
 */
function interpret(make) {
  return [
    (...values) => make(values),
    (width, ...values) => {
      const rows = new Array(values.length / width);
      for (let row = 0, next = 0; row < rows.length; row++) {
        const fields = new Array(width);
        for (let i = 0; i < width; i++) fields[i] = values[next++];
        rows[row] = make(fields);
      }
      return rows;
    },
  ];
}

/**
 * `literal` and `make` say the same, in source and as a function. Text from the input may enter the
 * source only through JSON.stringify, as a string literal.
 * @param {number} width
 * @param {(values: string[]) => string} literal
 * @param {(values: unknown[]) => unknown} make
 */
function shape(width, literal, make) {
  try {
    return compile(width, literal);
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    return interpret(make); // Node was started with --disallow-code-generation-from-strings
  }
}

/**
 * V8 ends the process when its heap is full, so a value that would fill it is given up before then.
 * @param {number} bytesNeeded
 */
function checkHeap(bytesNeeded) {
  const heap = require('node:v8').getHeapStatistics();
  const room = USABLE_SHARE * (heap.heap_size_limit - YOUNG_GENERATION_BYTES);
  if (heap.used_heap_size + bytesNeeded < room) return;
  const advice = 'Raise --max-old-space-size, or use toJSON or parseLines.';
  throw steveError('ERR_STEVE_MEMORY', `The value does not fit in JavaScript's heap. ${advice}`);
}

/**
 * @param {unknown[][]} batches
 * @returns {unknown[]}
 */
function join(batches) {
  const length = batches.reduce((sum, batch) => sum + batch.length, 0);
  if (length > 1e6) checkHeap(8 * length);
  if (batches.length <= MAX_ARGUMENTS) return batches[0].concat(...batches.slice(1));
  const groups = [];
  for (let i = 0; i < batches.length; i += MAX_ARGUMENTS) {
    groups.push(join(batches.slice(i, i + MAX_ARGUMENTS)));
  }
  return join(groups);
}

module.exports = {
  sharedNumbers,
  error: errorForFailure,
  bigint: BigInt,

  /** @type {(text: string, start: number) => string} */
  slice: (text, start) => text.slice(start),

  /** @type {OneFactory} */
  array: (...values) => values,

  rows: interpret((values) => values)[1],

  /** @param {number} count */
  numbers: (count) => copyNumbers(0, count),

  /**
   * @param {number} width
   * @param {number} count
   */
  numberRows(width, count) {
    const rows = new Array(count);
    for (let i = 0; i < count; i++) rows[i] = copyNumbers(i * width, width);
    return rows;
  },

  join,
  checkHeap,

  /**
   * @param {Record<string, unknown> | null} earlier
   * @param {...any} keysAndValues
   */
  members(earlier, ...keysAndValues) {
    const object = earlier ?? {};
    for (let i = 0; i < keysAndValues.length; i += 2) {
      setOwn(object, keysAndValues[i], keysAndValues[i + 1]);
    }
    return object;
  },

  /** @type {(name: string, values: unknown[]) => object} */
  struct: (name, values) => ({ $type: name, $values: values }),

  /** @type {(width: number) => Shape} */
  arrayShape: (width) =>
    shape(
      width,
      (values) => `[${values}]`,
      (values) => values,
    ),

  /** @type {(width: number, name: string) => Shape} */
  structShape: (width, name) =>
    shape(
      width,
      (values) => `{ $type: ${JSON.stringify(name)}, $values: [${values}] }`,
      (values) => ({ $type: name, $values: values }),
    ),

  /** @type {(width: number, ...keys: string[]) => Shape} */
  objectShape(width, ...keys) {
    // Written plainly, this one key would set the prototype.
    const names = keys.map((key) => (key === '__proto__' ? '["__proto__"]' : JSON.stringify(key)));
    return shape(
      width,
      (values) => `{ ${names.map((name, i) => `${name}: ${values[i]}`)} }`,
      (values) => {
        /** @type {Record<string, unknown>} */
        const object = {};
        keys.forEach((key, i) => setOwn(object, key, values[i]));
        return object;
      },
    );
  },
};
