'use strict';
// All that the addon calls, by the names in src/node/js.h. Everything that it returns or throws is
// made here, and so belongs to the realm that loaded this file.

const { errorForFailure } = require('../errors');

module.exports = {
  ...require('./builder'),
  ...require('./heap'),
  error: errorForFailure,
  bigint: BigInt,

  /** @type {(first: unknown, second: unknown) => unknown[]} */
  pair: (first, second) => [first, second],

  /** @type {(text: string, start: number) => string} */
  slice: (text, start) => text.slice(start),
};
