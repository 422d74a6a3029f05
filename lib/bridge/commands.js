'use strict';
// rv.commands and rv.extra_commands: any name is a function of the running RV, unless it is a constant.

const CONSTANTS = require('./constants.json');

// What await, JSON.stringify and the like look for on any object.
const PROBES = new Set(['then', 'toJSON', 'asymmetricMatch']);

/**
 * @param {keyof typeof CONSTANTS} module
 * @param {(name: string, args: unknown[]) => Promise<unknown>} call
 * @returns {any}
 */
function moduleOf(module, call) {
  /** @type {Record<string | symbol, unknown>} */
  const members = { ...CONSTANTS[module] };
  return new Proxy(members, {
    get(known, name) {
      const isFunction = typeof name === 'string' && /^[a-z_]/.test(name) && !PROBES.has(name);
      if (name in known || !isFunction) return known[name];
      const qualified = `${module}.${name}`;
      return (known[name] = (/** @type {unknown[]} */ ...args) => call(qualified, args));
    },
  });
}

module.exports = { moduleOf };
