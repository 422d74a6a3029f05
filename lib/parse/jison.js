'use strict';
// The surface of a module that Jison generated: its parser objects, their hooks, and main().

const { argumentError, steveError } = require('../errors');
const native = require('./native');
const { read } = require('./options');

/** @import * as Types from '../../types' */

// For a hook that hands on to the default one, which should throw the error in full.
/** @type {WeakMap<Types.JisonHash, Error>} */
const errorsByHash = new WeakMap();

class Parser {
  /** @type {Types.Parser['yy']} */
  yy = {};

  get Parser() {
    return Parser;
  }

  /**
   * @param {Types.Input} input
   * @param {Types.ParseOptions | number} [options]
   */
  parse(input, options) {
    try {
      return read(native.parse, input, options);
    } catch (error) {
      throw afterHook(this ?? parser, /** @type {Types.SteveError} */ (error));
    }
  }

  /**
   * @param {string} message
   * @param {Types.JisonHash} hash
   */
  parseError(message, hash) {
    throw errorsByHash.get(hash) ?? steveError('ERR_STEVE_SYNTAX', message, { hash });
  }
}

const parser = new Parser();
const defaultHook = Parser.prototype.parseError;

/**
 * Shows a syntax error to the parser's hook, which may throw one of its own.
 * @param {Parser} self
 * @param {Types.SteveError} error
 */
function afterHook(self, error) {
  const hook = typeof self.yy?.parseError === 'function' ? self.yy.parseError : self.parseError;
  if (error.hash && hook && hook !== defaultHook) {
    errorsByHash.set(error.hash, error);
    hook.call(self, error.message, error.hash);
  }
  return error;
}

/** @type {typeof Types.main} */
function main([name, file]) {
  if (!file) throw argumentError(`Usage: ${name} FILE`);
  return parser.parse(require('node:fs').readFileSync(file));
}

module.exports = { Parser, main, parser };
