'use strict';
// Loads the addon and hands it the factories.

const path = require('node:path');
const { steveError } = require('../errors');
const factories = require('./factories');

/**
 * @template Result
 * @typedef {(input: string | Uint8Array, flags: number, extra?: string | number) => Result} Operation
 */

/**
 * @typedef {object} Native
 * @property {Operation<any>} parse
 * @property {Operation<null>} validate
 * @property {Operation<any>} toJSON
 * @property {Operation<[values: any[], lineBreaks: number]>} parseLines
 * @property {Operation<[json: Buffer, lineBreaks: number]>} linesToJSON
 * @property {Operation<any[]>} tokenize
 * @property {Operation<any[]>} readType the steps of src/core/type_actions.h
 * @property {Operation<string>} format
 * @property {(separator: string, flags: number, numbers: Float64Array) => string} joinNumbers
 * @property {Operation<number>} countSpecial
 */

/** @returns {{ bind(factories: object): Native }} */
function loadAddon() {
  try {
    // @ts-expect-error: it has no type declarations
    return require('node-gyp-build')(path.join(__dirname, '..', '..'));
  } catch (cause) {
    throw steveError(
      'ERR_STEVE_BINARY',
      `steve-parse has no working binary for ${process.platform}-${process.arch}. ` +
        'If install scripts were skipped, run `npm rebuild steve-parse` (it needs a C and C++ ' +
        'compiler and Python). If this code was bundled, mark steve-parse as external.',
      { cause },
    );
  }
}

const addon = loadAddon().bind(factories);
const { buildLast } = factories;

// These leave their last batch to be built here, which spares a small text any call from C.
/** @type {Native} */
module.exports = {
  ...addon,
  parse: (input, flags, extra) => buildLast(addon.parse(input, flags, extra)),
  parseLines: (input, flags, extra) => buildLast(addon.parseLines(input, flags, extra)),
  tokenize: (input, flags) => buildLast(addon.tokenize(input, flags)),
  readType: (input, flags) => buildLast(addon.readType(input, flags)),
};
