'use strict';
// The command that prints declarations for a user's own RV.

const CONSTANTS = require('../bridge/constants.json');
const { ownStubs, readApi } = require('../stubs');
const { describeFunction, describeModule, withSteve } = require('./session');
const { log, print } = require('./terminal');

/** @import { Bridge } from '../bridge/bridge' */
/** @import { Api } from '../stubs/api' */

/**
 * The clients have OpenRV's constants built in, so any other would be declared but not be there.
 * @param {Api} api
 */
function dropOtherConstants({ modules }) {
  for (const [module, { constants }] of Object.entries(modules)) {
    const builtIn = new Map(Object.entries(CONSTANTS[/** @type {keyof CONSTANTS} */ (module)]));
    for (const [name, value] of Object.entries(constants)) {
      if (builtIn.get(name) === value) continue;
      delete constants[name];
      log(`Left out ${module}.${name}, which is not as in OpenRV. A query gives its value.`);
    }
  }
}

/**
 * @param {Bridge} rv
 * @param {Api} api
 */
async function readHelp(rv, { modules }) {
  const entries = Object.entries(modules)
    .flatMap(([module, { functions }]) => Object.keys(functions).map((own) => `${module}.${own}`))
    .map(async (name) => [name, (await describeFunction(rv, name, { help: true })).help]);
  return Object.fromEntries(await Promise.all(entries));
}

/** @param {import('./steve-flags').SteveFlags & { python?: boolean, docs: boolean }} flags */
async function stubs(flags) {
  await withSteve(flags, async (rv) => {
    const api = await readApi((name) => describeModule(rv, name));
    dropOtherConstants(api);
    if (flags.docs) api.help = await readHelp(rv, api);
    await print(ownStubs(api, flags.python ? 'python' : 'typescript'));
  });
}

module.exports = { stubs };
