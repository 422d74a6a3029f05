'use strict';
// The agent's requests, from a user's arguments. What only RV can judge is left to the agent.

const { argumentError, steveError } = require('../errors');
const { readType } = require('../mu/read-type');
const { checkQuery, fillTemplate } = require('../mu/source');
const { Typed, inferType } = require('../mu/types');
const { structTable } = require('../parse/options');
const { writeValue } = require('./values');

/**
 * A request's JSON up to its last member, so that flags can follow. See finish().
 * @typedef {string} OpenRequest
 */

/**
 * @typedef {object} Flags
 * @property {boolean} [partial]
 * @property {boolean} [packed] whether long arrays of numbers in the reply may be
 * @property {string} [scope] `CONNECTION_NAME/anything`: whose Python names to use
 */

const FUNCTION_NAME = /^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$/;

/**
 * RV cuts text at a NUL, and UTF-8 has no lone surrogates.
 * @param {unknown} text
 * @param {string} what
 */
function checkText(text, what) {
  if (typeof text !== 'string') throw argumentError(`The ${what} must be a string.`);
  if (text.includes('\0') || !text.isWellFormed()) {
    throw steveError('ERR_STEVE_VALUE', `The ${what} has a NUL or a lone surrogate in it.`);
  }
  return text;
}

/** @param {unknown} name */
function checkName(name) {
  if (typeof name === 'string' && FUNCTION_NAME.test(name)) return name;
  checkText(name, 'name');
  throw argumentError(`${JSON.stringify(name)} is not a valid name in Mu.`);
}

/**
 * @param {unknown} variables
 * @returns {[string, unknown][]}
 */
function variableEntries(variables) {
  if (Object.prototype.toString.call(variables) === '[object Object]') {
    return Object.entries(/** @type {object} */ (variables));
  }
  throw argumentError('The variables must be an object of values by name.');
}

/**
 * @param {Record<string, unknown>} members the operation first
 * @returns {OpenRequest}
 */
const request = (members) => writeValue(members).slice(0, -1);

/**
 * @param {OpenRequest} open
 * @param {Flags} flags
 */
function finish(open, { partial, packed, scope }) {
  if (partial) open += ',"partial":true';
  if (packed) open += ',"packed":true';
  return scope === undefined ? `${open}}` : `${open},"scope":${JSON.stringify(scope)}}`;
}

/**
 * @param {unknown} name
 * @param {unknown[]} args
 * @param {object} [named]
 * @returns {OpenRequest}
 */
function call(name, args, named) {
  let open = `{"call":"${checkName(name)}"`;
  let count = args.length;
  while (count > 0 && args[count - 1] === undefined) count--;
  for (let i = 0; i < count; i++) open += (i ? ',' : ',"args":[') + writeValue(args[i]);
  if (count > 0) open += ']';
  return named === undefined ? open : `${open},"named":${writeValue(named)}`;
}

/**
 * A variable is declared in Mu, so it needs a type: its own, or the one that stringify() infers.
 * @param {any} value
 */
function declared(value) {
  if (value instanceof Typed) return new Typed(value.value, readType(value.type).name);
  if (value === null) return new Typed(null, 'string');
  return new Typed(value, typeof value?.$type === 'string' ? value.$type : inferType(value).name);
}

/**
 * @param {unknown} code
 * @param {{ variables?: object, structs?: import('../../types').ParseOptions['structs'] }} [options]
 */
function query(code, { variables, structs } = {}) {
  checkQuery(checkText(code, 'query'));
  if (structs !== undefined) structTable(structs);
  const entries = variables === undefined ? [] : variableEntries(variables);
  const typed = entries.map(([name, value]) => [name, declared(value)]);
  return request({
    query: code,
    variables: typed.length > 0 ? Object.fromEntries(typed) : undefined,
    structs,
  });
}

/**
 * @param {TemplateStringsArray} strings
 * @param {unknown[]} values
 */
function queryTemplate({ raw }, values) {
  // A bare nil fits any type, which a variable cannot.
  const names = values.map((value, i) => (value === null ? 'nil' : `__${i}`));
  const entries = names.map((name, i) => [name, values[i]]).filter(([name]) => name !== 'nil');
  return query(fillTemplate(raw, names), { variables: Object.fromEntries(entries) });
}

/**
 * @param {unknown} code
 * @param {{ variables?: object, capture?: boolean }} [options]
 */
function python(code, { variables, capture } = {}) {
  if (variables !== undefined) variableEntries(variables);
  return request({ python: checkText(code, 'code'), variables, capture: capture || undefined });
}

/**
 * @param {unknown} name
 * @param {unknown} values
 * @param {{ type?: string, width?: number }} [options]
 */
function setProperty(name, values, { type, width } = {}) {
  if (values === undefined) throw argumentError('The values are missing.');
  return request({ setProperty: checkText(name, 'name'), values, type, width });
}

module.exports = {
  call,
  checkText,
  describe: (/** @type {unknown} */ name) => request({ describe: checkName(name) }),
  describeModule: (/** @type {unknown} */ name) => request({ describeModule: checkName(name) }),
  dumpProperties: (/** @type {unknown[]} */ nodes) =>
    `{"dumpProperties":${JSON.stringify(nodes.map((node) => checkText(node, 'node')))}`,
  finish,
  getProperty: (/** @type {unknown} */ name) => request({ getProperty: checkText(name, 'name') }),
  python,
  query,
  queryTemplate,
  request,
  setProperty,
};
