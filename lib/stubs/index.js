'use strict';
// Declarations of RV's commands, written from what a running RV says of them.

const { pythonConstants, pythonStubs } = require('./python');
const { ownTypeScript, shippedTypeScript } = require('./typescript');

/** @import { ModuleDescription } from '../../types/bridge' */
/** @import { Api } from './api' */

/** Those that a bridge has as members. */
const MODULES = ['commands', 'extra_commands'];

/**
 * @param {(name: string) => Promise<ModuleDescription>} describeModule
 * @returns {Promise<Api>}
 */
async function readApi(describeModule) {
  const described = MODULES.map(async (name) => [name, await describeModule(name)]);
  return { modules: Object.fromEntries(await Promise.all(described)) };
}

/**
 * What the package ships for OpenRV, by path.
 * @param {Api} api
 */
function shippedFiles(api) {
  const constants = Object.fromEntries(MODULES.map((name) => [name, api.modules[name].constants]));
  return {
    'types/commands-openrv.d.ts': shippedTypeScript(api),
    'lib/bridge/constants.json': `${JSON.stringify(constants, null, 2)}\n`,
    'clients/steve_commands/__init__.pyi': pythonStubs(api, 'npm run stubs'),
    'clients/steve_client/_constants.py': pythonConstants(constants),
  };
}

/**
 * A user's own declarations.
 * @param {Api} api
 * @param {'typescript' | 'python'} language
 */
function ownStubs(api, language) {
  return language === 'python'
    ? pythonStubs(api, 'steve-parse stubs --python')
    : ownTypeScript(api);
}

module.exports = { ownStubs, readApi, shippedFiles };
