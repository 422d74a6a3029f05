'use strict';
// Tells src/node/heap.c whether more values fit in JavaScript's heap.

const { steveError } = require('../errors');

const MB = 1024 * 1024;

// Past the first share, garbage is collected, and what is left has to be within the second.
// V8 gives up if it collects again and again above that.
const CROWDED_SHARE = 0.9;
const USABLE_SHARE = 0.8;

// The young generation is three spaces of one size, a power of two.
const YOUNG_SPACES = 3;

/** @type {number | undefined} */
let oldLimit;

/**
 * The last value that the process was started with for one of V8's sizes, in bytes.
 * @param {string} name
 */
function sizeOption(name) {
  const options = `${process.env.NODE_OPTIONS} ${process.execArgv.join(' ')}`.replaceAll('_', '-');
  return Number(new RegExp(`.*--${name}[= ]"?(\\d+)`, 's').exec(options)?.[1]) * MB;
}

/**
 * Values that last end up in the old generation, but V8 reports only the limit of both together.
 * @param {number} heapLimit
 */
function findOldLimit(heapLimit) {
  const asked = sizeOption('max-old-space-size');
  if (asked) return Math.min(asked, heapLimit);
  const { maxYoungGenerationSizeMb = NaN } = require('node:worker_threads').resourceLimits;
  const space = sizeOption('max-semi-space-size') || (maxYoungGenerationSizeMb * MB) / YOUNG_SPACES;
  // Left to itself, V8 keeps the young generation to a small part of the whole.
  if (!space) return 0.9 * heapLimit;
  return heapLimit - YOUNG_SPACES * 2 ** Math.ceil(Math.log2(Math.max(space, MB)));
}

/**
 * @param {number} bytes
 * @param {number} share
 */
function fits(bytes, share) {
  if (process.versions.bun) return true; // its heap has no limit of its own
  const heap = require('node:v8').getHeapStatistics();
  oldLimit ??= findOldLimit(heap.heap_size_limit);
  return heap.used_heap_size + bytes < share * oldLimit;
}

/** @param {number} bytes */
function heapHasRoom(bytes) {
  return fits(bytes, CROWDED_SHARE);
}

/** @param {number} bytes */
function demandHeapRoom(bytes) {
  if (fits(bytes, USABLE_SHARE)) return;
  const advice = 'Raise --max-old-space-size, or use parseLines, or toJSON with the bytes option.';
  throw steveError('ERR_STEVE_MEMORY', `The value does not fit in JavaScript's heap. ${advice}`);
}

module.exports = { demandHeapRoom, heapHasRoom };
