'use strict';
// A real Jison module, generated from steve.jison.

const fs = require('node:fs');
const path = require('node:path');
const { Generator } = require('jison');

function generateJisonModule() {
  const grammar = fs.readFileSync(path.join(__dirname, 'steve.jison'), 'utf8');
  const source = new Generator(grammar).generate({ moduleType: 'commonjs' });
  const generated = { exports: {} };
  new Function('require', 'module', 'exports', source)(require, generated, generated.exports);
  return generated.exports;
}

module.exports = { generateJisonModule };
