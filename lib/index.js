'use strict';

const { Parser, main, parse, parser } = require('./jison');
const { format, toJSON, tokenize, validate } = require('./text');

// Node finds the names for `import` by reading this statement, so it has to stay this plain.
module.exports = { parse, toJSON, validate, tokenize, format, parser, Parser, main };
