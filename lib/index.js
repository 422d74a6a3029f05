'use strict';

const { Parser, main, parse, parser } = require('./jison');
const { parseLines } = require('./lines');
const { stringify, typed } = require('./stringify');
const { format, toJSON, tokenize, validate } = require('./text');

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
  parser,
  Parser,
  main,
};
