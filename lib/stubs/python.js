'use strict';
// Writes the Python client's stubs of rv.commands and rv.extra_commands, and its constants.

const { NUMBER_TYPES, readType } = require('../mu/read-type');
const {
  WHOLE_TYPES,
  className,
  helpLines,
  namedTypesOf,
  parameterNames,
  takesNil,
} = require('./api');

/** @import { Overload } from '../../types/bridge' */
/** @import { MuType } from '../mu/read-type' */
/** @import { Api, Types } from './api' */

const RESERVED = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for
  from global if import in is lambda nonlocal not or pass raise return try while with yield`.split(
    /\s+/,
  ),
);

const IMPORTS = `# mypy: disable-error-code="overload-overlap,overload-cannot-match"
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Final, Literal, SupportsFloat, SupportsIndex, TypedDict, overload

from steve_client import Buffer, Typed`;

/** @type {Record<string, string>} */
const RESULTS = {
  ...Object.fromEntries(NUMBER_TYPES.map((name) => [name, 'float'])),
  ...Object.fromEntries(WHOLE_TYPES.map((name) => [name, 'int'])),
  bool: 'bool',
  char: 'str',
  string: 'str',
  'runtime.name': 'str',
  void: 'None',
};

/** @type {Record<string, string>} */
const ARGUMENTS = {
  ...Object.fromEntries(NUMBER_TYPES.map((name) => [name, 'SupportsFloat'])),
  ...Object.fromEntries(WHOLE_TYPES.map((name) => [name, 'SupportsIndex'])),
  bool: 'bool',
  char: 'str',
  string: 'str | PathLike[str]',
};

/** @param {string[]} lines */
const indented = (lines) => lines.map((line) => line && `    ${line}`);

/** @param {unknown} value of a constant */
function typeOfConstant(value) {
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  return typeof value === 'string' ? 'str' : 'Any';
}

/** @param {string[]} lines */
function docstring(lines) {
  const safe = lines.map((line) => line.replace(/["\\]/g, '\\$&'));
  return ['"""', ...safe, '"""'];
}

class Stubs {
  #api;
  #named;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
    this.#named = namedTypesOf(api);
  }

  write() {
    return [
      ...[...this.#named.results].map(([name, named]) => this.#namedResult(name, named)),
      ...Object.keys(this.#api.modules).flatMap((module) => [
        this.#module(module, className(module), 'def'),
        this.#module(module, `Async${className(module)}`, 'async def'),
      ]),
    ];
  }

  /** @type {(type: MuType) => string} */
  #result({ kind, name, parts }) {
    if (this.#named.results.has(name)) return className(name);
    if (['scalar', 'named', 'function'].includes(kind)) return RESULTS[name] ?? 'Any';
    const [item, another] = new Set(parts.map((part) => this.#result(part)));
    return kind === 'reference' ? item : `list[${another ? 'Any' : item}]`;
  }

  /** @type {(type: MuType) => string} */
  #argument({ kind, name, parts }) {
    if (kind === 'scalar') return ARGUMENTS[name];
    if (kind === 'tuple') return 'Sequence[Any]';
    if (['array', 'list', 'vector'].includes(kind)) {
      const buffer = NUMBER_TYPES.includes(parts[0].name) ? ' | Buffer' : '';
      return `Sequence[${this.#argument(parts[0])}]${buffer}`;
    }
    return 'fields' in (this.#named.arguments.get(name) ?? {}) ? 'Mapping[str, Any]' : 'Any';
  }

  /** @type {(name: string, named: Types[string]) => string} */
  #namedResult(name, named) {
    const typeOf = (/** @type {string} */ type) => this.#result(readType(type));
    // The key "$type" rules out the syntax of a class.
    const typedDict = (/** @type {string} */ own, /** @type {string[][]} */ fields) => {
      const members = fields.map(([field, type]) => `    "${field}": ${type},\n`);
      return `${className(own)} = TypedDict("${className(own)}", {\n${members.join('')}})`;
    };
    if ('fields' in named) {
      const fields = Object.entries(named.fields).map(([field, type]) => [field, typeOf(type)]);
      return typedDict(name, [['$type', 'str'], ...fields]);
    }
    const tags = Object.entries(named.tags).map(([tag, type]) =>
      typedDict(tag, [
        ['$type', `Literal["${tag}"]`],
        ['$values', `list[${typeOf(type)}]`],
      ]),
    );
    return [
      ...tags,
      `${className(name)} = ${Object.keys(named.tags).map(className).join(' | ')}`,
    ].join('\n');
  }

  /** @param {Overload} overload */
  #parameters(overload) {
    const names = parameterNames(overload, new Set([...RESERVED, 'self']));
    const required = overload.parameters.findLastIndex((each) => each.default === undefined);
    const written = overload.parameters.map((parameter, i) => {
      const type = this.#argument(readType(parameter.type));
      const others =
        type === 'Any' ? '' : ` | Typed${takesNil(overload, parameter) ? ' | None' : ''}`;
      return `${names[i]}: ${type}${others}${i > required ? ' = ...' : ''}`;
    });
    // The client takes the _ off a keyword, but cannot send any other name that was changed.
    const positional = overload.parameters.findLastIndex(
      ({ name }, i) => names[i] !== (RESERVED.has(name) ? `${name}_` : name),
    );
    if (positional >= 0) written.splice(positional + 1, 0, '/');
    return ['self', ...written].join(', ');
  }

  /** @type {(module: string, name: string, def: string) => string} */
  #module(module, ownName, def) {
    const { constants, functions } = this.#api.modules[module];
    const members = Object.entries(constants).map(
      ([name, value]) => `${name}: Final[${typeOfConstant(value)}]`,
    );
    for (const [name, overloads] of Object.entries(functions)) {
      if (name.startsWith('_') || RESERVED.has(name)) continue;
      const help = helpLines(this.#api, `${module}.${name}`);
      for (const overload of overloads) {
        const result = this.#result(readType(overload.returns));
        const head = `${def} ${name}(${this.#parameters(overload)}) -> ${result}:`;
        if (overloads.length > 1) members.push('@overload');
        members.push(...(help.length > 0 ? [head, ...indented(docstring(help))] : [`${head} ...`]));
      }
    }
    return [`class ${ownName}:`, ...indented(members.length > 0 ? members : ['...'])].join('\n');
  }
}

/**
 * @param {Api} api
 * @param {string} writer the command that users run to write the file again
 */
function pythonStubs(api, writer) {
  const head = `# RV's commands. Written by \`${writer}\`: do not edit.\n${IMPORTS}`;
  return `${[head, ...new Stubs(api).write()].join('\n\n')}\n`;
}

/** @param {Record<string, Record<string, unknown>>} constants by module, all numbers or strings */
function pythonConstants(constants) {
  const dictionary = JSON.stringify(constants, null, 4).replace(/(?<!\{)(?=\n *\})/g, ',');
  return `"""OpenRV's constants. Written by \`npm run stubs\`: do not edit."""

CONSTANTS: dict[str, dict[str, object]] = ${dictionary}
`;
}

module.exports = { pythonConstants, pythonStubs };
