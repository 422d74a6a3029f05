'use strict';
// The commands that ask RV one thing: call, query, python and describe.

const { isUtf8 } = require('node:buffer');
const { argumentError, steveError } = require('../errors');
const { Typed, inferType } = require('../mu/types');
const { format, toJSON } = require('../parse/readers');
const requests = require('../remote/requests');
const { restoreArgument } = require('../remote/values');
const {
  askAgent,
  describeFunction,
  helpFor,
  showingOutput,
  valueOf,
  withSteve,
} = require('./session');
const { print } = require('./terminal');
const { readWords } = require('./words');

/** @import { Bridge } from '../bridge/bridge' */
/** @import { Json } from './session' */

/**
 * @typedef {object} OwnFlags
 * @property {boolean} [partial]
 * @property {boolean} [pretty]
 * @property {boolean} [raw]
 * @property {boolean} [json]
 * @property {[name: string, text: string][]} [var]
 * @property {[name: string, json: string][]} [varJson]
 * @typedef {import('./steve-flags').SteveFlags & OwnFlags} Flags
 */

/**
 * @param {Flags} flags
 * @param {(rv: Bridge) => Promise<Json>} ask
 */
function answer(flags, ask) {
  return withSteve(flags, async (rv) => {
    const json = String(await ask(rv));
    if (flags.raw && json[0] === '"') await print(`${valueOf(json)}\n`);
    else await print(`${flags.pretty ? format(json, { dialect: 'json' }) : json}\n`);
  });
}

/**
 * @param {string} text
 * @param {string} what
 */
function checkedJson(text, what) {
  try {
    return toJSON(text, { dialect: 'json' });
  } catch (error) {
    throw argumentError(`${what} is not JSON. ${/** @type {Error} */ (error).message}`);
  }
}

/** @type {(rv: Bridge, name: string, words: string[]) => Promise<string[]>} */
async function readBySignature(rv, name, words) {
  if (words.length === 0) return [];
  const { overloads } = await describeFunction(rv, name, { help: false });
  return readWords(words, overloads);
}

/** @type {(flags: Flags, name: string, words: string[]) => Promise<void>} */
async function call(flags, name, words) {
  await answer(flags, async (rv) => {
    const args = flags.json
      ? words.map((word, i) => checkedJson(word, `Argument ${i + 1}`))
      : await readBySignature(rv, name, words);
    const request = requests.call(name, []) + (args.length > 0 ? `,"args":[${args}]` : '');
    return askAgent(rv, request, flags.partial);
  });
}

/** @param {string | undefined} code */
async function readCode(code) {
  if (code === undefined && process.stdin.isTTY) {
    throw argumentError('Give the code as an argument, or on standard input.');
  }
  if (code !== undefined && code !== '-') return code;
  const bytes = await require('./inputs').readStandardInput();
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  const message = 'The code is not UTF-8. A PowerShell redirect, for one, writes UTF-16.';
  throw steveError('ERR_STEVE_ENCODING', message);
}

/**
 * @param {Flags} flags
 * @returns {string[][]} the name and the JSON of each
 */
function readVariables({ var: texts = [], varJson = [] }) {
  return [
    ...texts.map(([name, text]) => [name, JSON.stringify(text)]),
    ...varJson.map(([name, json]) => [name, checkedJson(json, `--var-json ${name}`)]),
  ];
}

/**
 * JavaScript cannot tell 24.0 from 24, but Mu divides by them differently.
 * @param {string} json
 */
function asMuVariable(json) {
  const value = restoreArgument(valueOf(json));
  if (!/^[^"]*\d[.e][^"]*$/i.test(json)) return value;
  return new Typed(value, inferType(value).name.replace('int64', 'double').replace('int', 'float'));
}

/** @type {(flags: Flags, code?: string) => Promise<void>} */
async function query(flags, code) {
  const [given, text] = [readVariables(flags), await readCode(code)];
  await answer(flags, async (rv) => {
    const variables = Object.fromEntries(given.map(([name, json]) => [name, asMuVariable(json)]));
    return rv.query(text, { variables });
  });
}

/** @type {(flags: Flags, code?: string) => Promise<void>} */
async function python(flags, code) {
  const [given, text] = [readVariables(flags), await readCode(code)];
  const members = given.map(([name, json]) => `"${name}":${json}`);
  const variables = members.length > 0 ? `,"variables":{${members}}` : '';
  await answer(flags, async (rv) =>
    showingOutput(askAgent(rv, requests.python(text, { capture: true }) + variables)),
  );
}

/** @type {(flags: Flags, name: string) => Promise<void>} */
async function describe(flags, name) {
  await withSteve(flags, async (rv) => print(await helpFor(rv, name)));
}

module.exports = { call, describe, python, query };
