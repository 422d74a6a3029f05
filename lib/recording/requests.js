'use strict';
// What the user asked for, as an object such as { call: 'setFrame', args: [10] }.

const { asStatements } = require('../mu/source');
const { Typed, inferType } = require('../mu/types');
const { isAgentEvent, isInstallCode } = require('../remote/install');
const { isRecord, readJson, unpacked, withOneKindOfNumber } = require('./json');

/** @typedef {Record<string, any>} Request */
/** @typedef {{ event: string, text: string }} WireRequest */

const TRANSPORT = ['packed', 'scope'];
const OPTIONAL = ['args', 'named', 'variables', 'structs', 'partial', 'capture', 'text'];
const CHORES = ['install', 'forget', 'unsubscribe', 'expectPixels'];

/** @param {unknown} value */
function saysNothing(value) {
  if (value === false || value === '' || value === null) return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

/** @param {unknown} value */
function inferredType(value) {
  try {
    return isRecord(value) ? value.$type : inferType(value).name;
  } catch {
    return undefined;
  }
}

/**
 * A query's variable always travels with its type. It is kept only if the value does not tell it.
 * @param {unknown} variable
 */
function tidyVariable(variable) {
  const isTyped = variable instanceof Typed;
  const type = isTyped ? variable.type : inferredType(variable);
  const value = withOneKindOfNumber(isTyped ? variable.value : variable);
  return type === undefined || type === inferredType(value) ? value : new Typed(value, type);
}

/**
 * Leaves out how a request travelled, and whatever it says that goes without saying.
 * @param {Request} members
 * @returns {Request}
 */
function tidy(members) {
  const request = unpacked(members);
  for (const name of TRANSPORT) delete request[name];
  for (const name of OPTIONAL) if (saysNothing(request[name])) delete request[name];
  if ('query' in request && isRecord(request.variables)) {
    const variables = Object.entries(request.variables);
    request.variables = Object.fromEntries(variables.map(([k, v]) => [k, tidyVariable(v)]));
  }
  return request;
}

/**
 * @param {WireRequest} wire
 * @returns {Request} with its arguments as they travelled
 */
function readRequest({ event, text }) {
  if (event === 'remote-pyeval' && isInstallCode(text)) return { install: true };
  if (event === 'remote-eval' && text.endsWith('\n;')) {
    const code = text.slice(0, -'\n;'.length);
    return { eval: asStatements(code.slice(1)) === text ? code.slice(1) : code };
  }
  try {
    const request = isAgentEvent(event) && readJson(text);
    if (isRecord(request)) return request;
  } catch {
    // The user has sent this text to the agent's event.
  }
  return { send: event, text };
}

/**
 * Whether it is the bridge's own setting up or tidying up, which is neither recorded nor looked up.
 * @param {Request} request
 */
const isChore = (request) => CHORES.some((name) => name in request);

/**
 * Whether its reply is plain text, and no message of the agent's.
 * @param {Request} request
 */
const hasTextReply = (request) => 'eval' in request || 'send' in request;

/**
 * For a test to compare: the same whichever client asked, and however it named the command.
 * @param {Request} request
 * @returns {Request}
 */
function plainRequest(request) {
  const plain = withOneKindOfNumber(request);
  if (typeof plain.call === 'string') plain.call = plain.call.replace(/^(extra_)?commands\./, '');
  return plain;
}

module.exports = { hasTextReply, isChore, plainRequest, readRequest, tidy };
