'use strict';
// Any Mu type as a tree. The grammar reads it, and this follows the steps that its actions send.

const { argumentError, steveError } = require('../errors');
const native = require('../parse/native');

/**
 * @typedef {object} MuType
 * @property {'scalar' | 'named' | 'array' | 'vector' | 'list' | 'tuple' | 'function' | 'reference'} kind
 * @property {string} name as Mu writes it
 * @property {readonly MuType[]} parts a tuple's fields, a function's result and then its
 *   parameters, or the one type that is held
 * @property {number} [length] if it is fixed
 */

/** @typedef {string | { $type: string, $values: any[] }} Step see src/core/type_actions.h */

const MAX_DEPTH = 100;
const MAX_REMEMBERED = 1000;

// From narrow to wide.
const NUMBER_TYPES = ['byte', 'short', 'int', 'int64', 'half', 'float', 'double'];

/**
 * Types are shared between callers, so none may change.
 * @param {MuType['kind']} kind
 * @param {string} name
 * @param {MuType[]} [parts]
 * @param {number} [length]
 * @returns {MuType}
 */
function makeType(kind, name, parts = [], length) {
  const type = { kind, name, parts: Object.freeze(parts) };
  return Object.freeze(length === undefined ? type : { ...type, length });
}

/** @type {Record<string, MuType>} */
const SCALARS = Object.fromEntries(
  [...NUMBER_TYPES, 'bool', 'char', 'string'].map((name) => [name, makeType('scalar', name)]),
);

/** @param {number} depth */
function checkDepth(depth) {
  if (depth > MAX_DEPTH) {
    throw steveError('ERR_STEVE_LIMIT', `The value is nested deeper than ${MAX_DEPTH} levels.`);
  }
}

/** @param {string} name */
function named(name) {
  return Object.hasOwn(SCALARS, name) ? SCALARS[name] : makeType('named', name);
}

/**
 * @param {MuType} element
 * @param {(string | null)[]} [sizes] null where a dimension has none
 */
function arrayOf(element, sizes = [null]) {
  const base = element.kind === 'vector' ? `(${element.name})` : element.name;
  const length = sizes.includes(null) ? undefined : sizes.reduce((n, size) => n * Number(size), 1);
  return makeType('array', `${base}[${sizes}]`, [element], length);
}

/** @param {readonly MuType[]} types */
function namesOf(types) {
  return types.map((type) => type.name).join();
}

/** @param {MuType[]} parts */
function tupleOf(parts) {
  if (parts.length === 1) return parts[0];
  return makeType('tuple', `(${namesOf(parts)})`, parts, parts.length);
}

/**
 * @param {Step[]} steps those between parentheses
 * @param {number} depth
 */
function group(steps, depth) {
  const semicolon = steps.findIndex(
    (step) => typeof step !== 'string' && step.$type === 'parameters',
  );
  if (semicolon < 0) return tupleOf(follow(steps, depth));
  const result = semicolon ? tupleOf(follow(steps.slice(0, semicolon), depth)) : named('void');
  const parameters = follow(steps.slice(semicolon + 1), depth);
  return makeType('function', `(${result.name};${namesOf(parameters)})`, [result, ...parameters]);
}

/**
 * @param {Step[]} steps
 * @param {number} depth
 */
function list(steps, depth) {
  const parts = follow(steps, depth);
  return makeType('list', `[${namesOf(parts)}]`, parts);
}

/** @type {Record<string, (steps: Step[], depth: number) => MuType>} */
const BRACKETS = { group, list };

/** @type {Record<string, (type: MuType, sizes: (string | null)[]) => MuType>} */
const MODIFIERS = {
  array: arrayOf,
  vector: ({ name, parts, length }) => makeType('vector', `vector ${name}`, [...parts], length),
  reference: (type) => makeType('reference', `${type.name}&`, [type]),
};

/**
 * @param {Step[]} steps
 * @param {number} depth
 * @returns {MuType[]}
 */
function follow(steps, depth) {
  checkDepth(depth);
  /** @type {MuType[]} */
  const types = [];
  let modifiers = 0;
  for (const step of steps) {
    if (typeof step !== 'string' && step.$type in MODIFIERS) {
      checkDepth(depth + ++modifiers);
      types.push(MODIFIERS[step.$type](/** @type {MuType} */ (types.pop()), step.$values));
    } else {
      modifiers = 0;
      types.push(
        typeof step === 'string' ? named(step) : BRACKETS[step.$type](step.$values, depth + 1),
      );
    }
  }
  return types;
}

/** @param {string} text */
function stepsOf(text) {
  if (typeof text !== 'string') throw argumentError('A type is a string, such as "float[]".');
  try {
    return native.readType(text, 0);
  } catch (cause) {
    if (/** @type {{ code?: string }} */ (cause).code !== 'ERR_STEVE_SYNTAX') throw cause;
    throw steveError('ERR_STEVE_ARGUMENT', `${JSON.stringify(text)} is not a Mu type.`, { cause });
  }
}

/** @type {Map<string, MuType>} */
const remembered = new Map();

/** @param {string} text such as `(string,float[4,4])[]` */
function readType(text) {
  let type = remembered.get(text);
  if (!type) {
    [type] = follow(stepsOf(text), 0);
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    remembered.set(text, type);
  }
  return type;
}

module.exports = { NUMBER_TYPES, SCALARS, arrayOf, checkDepth, readType };
