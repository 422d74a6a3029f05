'use strict';

const path = require('node:path');

const ROOT = path.join(__dirname, '..', '..');

/** The addon's operations with a state of their own, and factories that `wrap` can watch or break. */
function freshAddon(wrap = (call) => call()) {
  for (const name of ['builder', 'factories']) {
    delete require.cache[require.resolve(`../../lib/parse/${name}`)];
  }
  const factories = require('../../lib/parse/factories');
  const wrapped = Object.entries(factories).map(([name, factory]) => [
    name,
    typeof factory === 'function' ? (...args) => wrap(() => factory(...args)) : factory,
  ]);
  const addon = { ...require('node-gyp-build')(ROOT).bind(Object.fromEntries(wrapped)) };
  for (const name of ['parse', 'parseLines', 'tokenize']) {
    const operation = addon[name];
    addon[name] = (...args) => factories.buildLast(operation(...args));
  }
  return addon;
}

module.exports = { freshAddon };
