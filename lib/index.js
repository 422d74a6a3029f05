'use strict';

const { isSteveError } = require('./errors');
const { Parser, main, parser } = require('./parse/jison');
const { parse } = require('./parse/parse');
const { format, toJSON, tokenize, validate } = require('./parse/readers');

// These load on first use, which shortens the start of a program that only parses.
/** @type {typeof import('./mu/stringify') | undefined} */
let writing;

/** @type {typeof import('../types').stringify} */
const stringify = (value, type) => (writing ??= require('./mu/stringify')).stringify(value, type);

/** @type {typeof import('../types').typed} */
const typed = (value, type) => (writing ??= require('./mu/stringify')).typed(value, type);

/** @type {typeof import('../types').parseLines} */
const parseLines = (source, options) => require('./parse/lines').parseLines(source, options);

// Node finds the names for `import` by reading this statement, so it has to stay this plain.
module.exports = {
  parse,
  parseLines,
  toJSON,
  validate,
  tokenize,
  format,
  stringify,
  typed,
  isSteveError,
  parser,
  Parser,
  main,
};
