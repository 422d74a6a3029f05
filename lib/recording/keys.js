'use strict';
// Which requests are the same. A recorded one is filed under keys, and one that arrives is looked up
// by its own, the most exact first.

const { withOneKindOfNumber, writeJson } = require('./json');
const { tidy } = require('./requests');
const { muTokens, pythonTokens, withoutCommandsPrefix } = require('./tokens');

/** @import { Request } from './requests' */

/**
 * @typedef {object} Keys
 * @property {(request: Request) => string[]} filedUnder
 * @property {(request: Request) => string[]} soughtBy
 */

const MODULES = ['commands.', 'extra_commands.'];

/** @param {Request} request */
const keyOf = (request) => writeJson(request, { sorted: true });

/**
 * A request as it was put, and then in the terms that it shares with others that mean the same.
 * @param {Request} request
 * @returns {Request[]}
 */
function readings(request) {
  if (typeof request.python === 'string') {
    return [{ ...request, python: pythonTokens(request.python) }];
  }
  const language = ['query', 'eval'].find((name) => typeof request[name] === 'string');
  if (language) {
    const tokens = muTokens(request[language]);
    return [tokens, withoutCommandsPrefix(tokens)].map((code) => ({
      ...request,
      [language]: code,
    }));
  }
  // A signature or a property makes the same of Node's 24 and Python's 24.0. Code would not.
  return [request, withOneKindOfNumber(request)];
}

/**
 * @param {Request} request
 * @param {(module: string) => string[]} modulesFor a call's, or ''
 */
function keysOf(request, modulesFor) {
  const { call, ...others } = tidy(request);
  const keys = readings(others).map((reading, i) => i + keyOf(reading));
  if (typeof call !== 'string') return keys;
  const module = MODULES.find((each) => call.startsWith(each)) ?? '';
  const name = call.slice(module.length);
  return keys.flatMap((key) => modulesFor(module).map((each) => `${each}${name} ${key}`));
}

/**
 * A description with its help will do for one without.
 * @param {Request} request
 */
function alsoAnswered(request) {
  return request.describe && request.help !== false
    ? [request, { ...request, help: false }]
    : [request];
}

/**
 * A bare name matches the same name in either module. The two modules do not match each other.
 * @type {Keys}
 */
const KEYS = {
  filedUnder: (request) =>
    alsoAnswered(request).flatMap((each) =>
      keysOf(each, (module) => ['', ...(module ? [module] : MODULES)]),
    ),
  soughtBy: (request) => keysOf(request, (module) => [module]),
};

module.exports = { KEYS };
