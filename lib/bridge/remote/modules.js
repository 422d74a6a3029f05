'use strict';
// The Mu modules that the bridge installs in Steve, and the code that calls them.

const fs = require('node:fs');
const path = require('node:path');
const { stringify } = require('../../mu/stringify');
const { callCode } = require('../../mu/source');

const MODULES = { query: 'steve_parse_query_1', events: 'steve_parse_events_1' };

const IF_MISSING = 'if (runtime.symbol_is_nil(runtime.symbol_from_name(runtime.intern_name(';

/** @typedef {keyof typeof MODULES} Helper */

/**
 * Code that defines the module unless an earlier client has.
 * @param {Helper} helper
 */
function installCode(helper) {
  const source = fs.readFileSync(path.join(__dirname, `${helper}.mu`), 'utf8');
  return `${IF_MISSING}"${MODULES[helper]}"))))\nruntime.eval(${stringify(source)}, nil);`;
}

/**
 * @param {Helper} helper
 * @param {string} name
 * @param {...string} args
 */
function helperCall(helper, name, ...args) {
  return `${callCode(`${MODULES[helper]}.${name}`, args)};`;
}

/** @param {string} code */
function isInstallCode(code) {
  return code.startsWith(`${IF_MISSING}"steve_parse_`);
}

/** @param {string} code */
function isQueryCode(code) {
  return code.startsWith(`${MODULES.query}.`);
}

module.exports = { helperCall, installCode, isInstallCode, isQueryCode };
