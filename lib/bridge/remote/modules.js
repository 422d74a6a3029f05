'use strict';
// The Mu modules that the bridge installs in Steve, and the code that calls them.

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { stringify } = require('../../mu/stringify');

/** @param {string} name */
const readSource = (name) => fs.readFileSync(path.join(__dirname, `${name}.mu`), 'utf8');
const SOURCES = { events: readSource('events') };

// A running RV cannot replace a module, so a module's name changes with the source.
const VERSION = BigInt(
  `0x${createHash('sha256').update(JSON.stringify(SOURCES)).digest('hex').slice(0, 10)}`,
);
const MODULES = { events: `steve_parse_events_${VERSION}` };

const IF_MISSING = 'if (runtime.symbol_is_nil(runtime.symbol_from_name(runtime.intern_name(';

/** @typedef {keyof typeof MODULES} Helper */

/**
 * Code that defines the module unless an earlier client has.
 * @param {Helper} helper
 */
function installCode(helper) {
  const source = SOURCES[helper].replaceAll('THIS_MODULE', MODULES[helper]);
  return `${IF_MISSING}"${MODULES[helper]}"))))\nruntime.eval(${stringify(source)}, nil);`;
}

/**
 * @param {Helper} helper
 * @param {string} name
 * @param {...string} args
 */
function helperCall(helper, name, ...args) {
  return `${MODULES[helper]}.${name}(${args.map((arg) => stringify(arg)).join(', ')});`;
}

/** @param {string} code */
function isInstallCode(code) {
  return code.startsWith(`${IF_MISSING}"steve_parse_`);
}

module.exports = { VERSION, helperCall, installCode, isInstallCode };
