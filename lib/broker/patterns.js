'use strict';
// What a client subscribes to. Its patterns are matched in the broker, where a slow one stops everybody.

const vm = require('node:vm');
const { argumentError } = require('../errors');
const { readWhich } = require('../remote/events');

const MAX_PER_SUBSCRIPTION = 64;
const PATIENCE_MS = 500;

// Longer than RV's own names, and with an end that sends a pattern back to try every other way.
const TRYING_NAMES = [
  'stylus-eraser--alt-control-meta-shift--release-and-then-some-more\n!',
  'key-down--alt-control-meta-shift--keypad-page-down-and-then-some-more\n!',
  'pointer-1--alt-control-meta-shift--release-and-then-some-more\n!',
  'beforeprogressiveproxyloadingandthensomemore\n!',
];

/** @type {vm.Context | undefined} */
let context;

/**
 * Catches the usual slip, a repetition inside a repetition, whose time doubles with each letter.
 * @param {RegExp[]} patterns
 */
function refuseSlow(patterns) {
  context ??= vm.createContext();
  context.tryAll = () => patterns.forEach((each) => TRYING_NAMES.map((name) => name.search(each)));
  try {
    vm.runInContext('tryAll()', context, { timeout: PATIENCE_MS });
  } catch {
    throw argumentError('The pattern takes too long. Is there a repetition inside a repetition?');
  }
}

/**
 * @param {unknown} wanted a name, a {"$pattern":…}, or an array of those
 * @returns {(string | RegExp)[]}
 */
function readEvents(wanted) {
  const list = Array.isArray(wanted) ? wanted : [wanted];
  if (list.length > MAX_PER_SUBSCRIPTION) {
    throw argumentError(`A subscription may have ${MAX_PER_SUBSCRIPTION} names and patterns.`);
  }
  const events = list.map(readWhich);
  const patterns = events.filter((each) => each instanceof RegExp);
  if (patterns.length > 0) refuseSlow(patterns);
  return events;
}

module.exports = { readEvents };
