'use strict';
// A real Jison module, generated from steve.jison.

const fs = require('node:fs');
const path = require('node:path');
const { Generator } = require('jison');

function generateJisonSource() {
  const grammar = fs.readFileSync(path.join(__dirname, 'steve.jison'), 'utf8');
  return new Generator(grammar).generate({ moduleType: 'commonjs' });
}

function generateJisonModule() {
  const generated = { exports: {} };
  new Function('require', 'module', 'exports', generateJisonSource())(
    require,
    generated,
    generated.exports,
  );
  return generated.exports;
}

module.exports = { generateJisonModule, generateJisonSource };
