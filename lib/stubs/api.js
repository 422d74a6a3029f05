'use strict';
// What the declarations of either language are written from.

const { readType } = require('../mu/read-type');

/** @import { ModuleDescription, Overload } from '../../types/bridge' */
/** @import { MuType } from '../mu/read-type' */

/**
 * @typedef {object} Api
 * @property {Record<string, ModuleDescription>} modules by their names in Mu
 * @property {Record<string, string>} [help] by the qualified name of a function
 */

/** @typedef {ModuleDescription['types']} Types */

const WHOLE_TYPES = ['byte', 'short', 'int', 'int64'];

/** Types that are no struct or union, but that a client gives as a string. */
const MADE_FROM_TEXT = ['regex', 'exception', 'runtime.name'];

/** @param {string} name such as `extra_commands` or `rvtypes.Widget.Button` */
function className(name) {
  return name.replace(/(?:^|[._]+)(\w)/g, (_, letter) => letter.toUpperCase());
}

/**
 * No signature tells that RV itself passes nil to these. The agent's hazards.py has them too.
 * @type {Record<string, string[]>}
 */
const TAKE_NIL = {
  'commands.alertPanel': ['message', 'button1', 'button2'],
  'commands.newSession': ['files'],
  'commands.openFileDialog': ['filters'],
  'extra_commands.recordPixelInfo': ['event'],
  'extra_commands.updatePixelInfo': ['event'],
};

/**
 * @param {Overload} overload
 * @param {Overload['parameters'][number]} parameter
 */
function takesNil({ signature }, parameter) {
  const [, name = ''] = / ([\w.]+)\(/.exec(signature) ?? [];
  return parameter.default === 'nil' || Boolean(TAKE_NIL[name]?.includes(parameter.name));
}

/**
 * The structs and unions that values of these types can hold, at any depth, sorted by name.
 * @param {Api} api
 * @param {(overload: Overload) => string[]} typesOf
 */
function namedTypesIn({ modules }, typesOf) {
  const descriptions = Object.values(modules);
  const all = new Map(descriptions.flatMap(({ types }) => Object.entries(types)));
  const reached = new Set();
  /** @param {MuType} type */
  function visit({ kind, name, parts }) {
    if (kind !== 'function') parts.forEach(visit);
    const named = all.get(name);
    if (!named || reached.has(name)) return;
    reached.add(name);
    for (const part of Object.values('fields' in named ? named.fields : named.tags)) {
      visit(readType(part));
    }
  }
  const overloads = descriptions.flatMap(({ functions }) => Object.values(functions).flat());
  for (const type of overloads.flatMap(typesOf)) visit(readType(type));
  return new Map(
    [...reached].sort().map((name) => [name, /** @type {Types[string]} */ (all.get(name))]),
  );
}

/** @param {Api} api */
function namedTypesOf(api) {
  return {
    results: namedTypesIn(api, ({ returns }) => [returns]),
    arguments: namedTypesIn(api, ({ parameters }) => parameters.map(({ type }) => type)),
  };
}

/**
 * Names for the parameters that a language can use: a reserved or repeated one gets a `_`.
 * @param {Overload} overload
 * @param {Set<string>} reserved
 */
function parameterNames({ parameters }, reserved) {
  const taken = new Set(reserved);
  return parameters.map(({ name }) => {
    while (taken.has(name)) name += '_';
    taken.add(name);
    return name;
  });
}

/**
 * A function's help, a line at a time.
 * @param {Api} api
 * @param {string} name qualified
 */
function helpLines({ help }, name) {
  const lines = help?.[name] ? help[name].split(/\r\n?|\n/) : [];
  return lines.map((line) => line.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trimEnd());
}

module.exports = {
  MADE_FROM_TEXT,
  TAKE_NIL,
  WHOLE_TYPES,
  className,
  helpLines,
  namedTypesOf,
  parameterNames,
  takesNil,
};
