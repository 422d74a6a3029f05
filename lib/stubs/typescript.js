'use strict';
// Writes TypeScript declarations of rv.commands and rv.extra_commands.

const { NUMBER_TYPES, readType } = require('../mu/read-type');
const {
  MADE_FROM_TEXT,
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
  `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new null
  package private protected public return static super switch this throw true try typeof var void
  while with yield`.split(/\s+/),
);

/** @type {Record<string, string>} */
const RESULTS = {
  ...Object.fromEntries(NUMBER_TYPES.map((name) => [name, 'number'])),
  int64: 'number | bigint',
  bool: 'boolean',
  char: 'string',
  string: 'string',
  'runtime.name': 'string',
  void: 'void',
  object: 'any',
};

/** @param {string} type */
const arrayOf = (type) => (type.includes('|') ? `(${type})[]` : `${type}[]`);

/** @param {string[]} types */
const either = (types) => [...new Set(types)].join(' | ');

/** @param {string[]} lines */
function comment(lines) {
  const safe = lines.map((line) => line.replaceAll('*/', '*\\/'));
  if (safe.length === 1) return [`/** ${safe[0]} */`];
  return ['/**', ...safe.map((line) => ` * ${line}`.trimEnd()), ' */'];
}

/** @type {(head: string, members: string[]) => string} */
const block = (head, members) => `${head} {\n${members.map((line) => `  ${line}\n`).join('')}}`;

class Declarations {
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
      ...[...this.#named.arguments].map(([name, named]) => this.#namedArgument(name, named)),
      ...Object.keys(this.#api.modules).map((name) => this.#module(name)),
    ];
  }

  /** @type {(type: MuType) => string} */
  #result({ kind, name, parts, length }) {
    const items = () => parts.map((part) => this.#result(part));
    if (kind === 'reference') return items()[0];
    if (kind === 'tuple') return `[${items().join(', ')}]`;
    if (kind === 'vector') return `[${Array(length).fill(items()[0]).join(', ')}]`;
    if (kind === 'array' || kind === 'list') return arrayOf(items()[0]);
    return this.#named.results.has(name) ? className(name) : (RESULTS[name] ?? 'Mu.Printed');
  }

  /** @type {(type: MuType) => string} */
  #argument({ kind, name, parts }) {
    if (NUMBER_TYPES.includes(name)) return 'Mu.Number';
    if (name === 'bool') return 'Mu.Bool';
    if (kind === 'scalar') return 'Mu.String';
    if (kind === 'function' || MADE_FROM_TEXT.includes(name)) return 'Mu.String | Mu.Printed';
    if (name === 'object') return 'Mu.Object';
    if (this.#named.arguments.has(name)) return `${className(name)}Argument`;
    if (kind === 'named' || kind === 'reference') return 'never';
    // A tuple is typed as an array, since that is what TypeScript infers for one in a variable.
    const item = either(parts.map((part) => this.#argument(part)));
    return item === 'Mu.Number' ? 'Mu.Numbers' : `Mu.Array<${item}>`;
  }

  /** @type {(name: string, named: Types[string]) => string} */
  #namedResult(name, named) {
    const typeOf = (/** @type {string} */ type) => this.#result(readType(type));
    if ('tags' in named) {
      const tags = Object.entries(named.tags).map(
        ([tag, type]) =>
          `\n  | { $type: '${tag}'; $values: [${type === 'void' ? '' : typeOf(type)}] }`,
      );
      return `export type ${className(name)} =${tags.join('')};`;
    }
    const fields = Object.entries(named.fields).map(
      ([field, type]) => `${field}: ${typeOf(type)};`,
    );
    return block(`export interface ${className(name)}`, ['$type: string;', ...fields]);
  }

  /** @type {(name: string, named: Types[string]) => string} */
  #namedArgument(name, named) {
    const head = `export type ${className(name)}Argument =`;
    if ('tags' in named) {
      const forms = Object.entries(named.tags).flatMap(([tag, type]) => {
        if (type === 'void') return [`{ $type: '${tag}'; $values?: readonly [] }`];
        const payload = this.#argument(readType(type));
        return [payload, `{ $type: '${tag}'; $values: readonly [${payload}] }`];
      });
      return `${head}${[...new Set(forms)].map((form) => `\n  | ${form}`).join('')};`;
    }
    const fields = Object.entries(named.fields).map(([field, text]) => {
      const type = readType(text);
      const isValue = type.kind === 'vector' || (type.kind === 'scalar' && text !== 'string');
      return `${field}: ${this.#argument(type)}${isValue ? '' : ' | null'};`;
    });
    return `${block(`${head} Mu.Typed |`, ['$type?: string;', ...fields])};`;
  }

  /** @type {(name: string, overload: Overload) => string} */
  #method(name, overload) {
    const names = parameterNames(overload, RESERVED);
    const required = overload.parameters.findLastIndex((each) => each.default === undefined);
    const parameters = overload.parameters.map((parameter, i) => {
      const type = this.#argument(readType(parameter.type));
      return `${names[i]}${i > required ? '?' : ''}: ${type}${takesNil(overload, parameter) ? ' | null' : ''}`;
    });
    const result = this.#result(readType(overload.returns));
    return `${name === 'new' ? "'new'" : name}(${parameters.join(', ')}): Promise<${result}>;`;
  }

  /** @param {string} module */
  #module(module) {
    const { constants, functions } = this.#api.modules[module];
    const members = Object.entries(constants).flatMap(([name, value]) => [
      ...comment([JSON.stringify(value)]),
      `readonly ${name}: ${['number', 'string', 'boolean'].includes(typeof value) ? typeof value : 'any'};`,
    ]);
    for (const [name, overloads] of Object.entries(functions)) {
      const help = helpLines(this.#api, `${module}.${name}`);
      for (const overload of overloads) {
        const lines = [`\`${overload.signature}\``, ...(help.length > 0 ? ['', ...help] : [])];
        members.push(...comment(lines), this.#method(name, overload));
      }
    }
    return block(`export interface ${className(module)}`, members);
  }
}

/**
 * The package's own, for OpenRV.
 * @param {Api} api
 */
function shippedTypeScript(api) {
  const head = `// OpenRV's commands. Written by \`npm run stubs\`: do not edit.\nimport type { Mu } from './commands';`;
  return `${[head, ...new Declarations(api).write()].join('\n\n')}\n`;
}

/**
 * A user's own, which take the place of the shipped ones in any program that includes them.
 * @param {Api} api
 */
function ownTypeScript(api) {
  const head = `// RV's commands. Written by \`steve-parse stubs\`: do not edit.\nimport type { Mu } from 'steve-parse/bridge';`;
  const modules = Object.keys(api.modules);
  // Inside the augmentation, these names would mean the package's own.
  const own = block(
    'interface Declared',
    modules.map((name) => `${name}: ${className(name)};`),
  );
  const tail = block("declare module 'steve-parse/bridge'", [
    'interface OwnModules extends Declared {}',
  ]);
  return `${[head, ...new Declarations(api).write(), own, tail].join('\n\n')}\n`;
}

module.exports = { ownTypeScript, shippedTypeScript };
