'use strict';
// Reads the words of a command line as the arguments of a Mu function, by its signatures.
// Each becomes JSON text, in which 1.0 is still a float. Whether it fits is for the agent to say.

const CONSTANTS = require('../bridge/constants.json');
const { NUMBER_TYPES, readType } = require('../mu/read-type');
const { toJSON } = require('../parse/readers');

/** @import { Overload } from '../../types/bridge' */
/** @import { MuType } from '../mu/read-type' */

/** @typedef {{ json: string, cost: number }} Reading */

/** Where overloads differ, `12` is a number before it is text, and `PlayOnce` is text first. */
const COST = { LITERAL: 0, TEXT: 1, LOOSE: 2, MISFIT: 1000 };

const DECIMAL = /^([+-]?)(?=\.?\d)0*(\d*)(\.\d*)?(e[+-]?\d+)?$/i;
const NOT_FINITE = /^(?:nan|([+-]?)inf(?:inity)?)$/i;
const BOOL = /^(?:(true|yes|on|1)|false|no|off|0)$/i;

const CONSTANT_VALUES = new Map(
  Object.entries(CONSTANTS).flatMap(([module, constants]) =>
    Object.entries(constants).flatMap(([name, value]) => [
      [name, value],
      [`${module}.${name}`, value],
    ]),
  ),
);

/** @type {(json: string | undefined, cost: number) => Reading | undefined} */
const reading = (json, cost) => (json === undefined ? undefined : { json, cost });

/** @param {string} word */
const asText = (word, cost = COST.TEXT) => ({ json: JSON.stringify(word), cost });

/** @param {string} word */
const asMisfit = (word) => asText(word, COST.MISFIT);

/**
 * @param {string} word
 * @param {'json' | 'auto'} dialect
 */
function asLiteral(word, dialect = 'json') {
  try {
    return reading(toJSON(word, { dialect }), COST.LITERAL);
  } catch {
    return undefined; // it may be meant as something else
  }
}

/** @param {string} word such as `0012`, `+.5`, `inf` or `PlayOnce` */
function looseNumber(word) {
  const [decimal, sign, whole, fraction = '', exponent = ''] = DECIMAL.exec(word) ?? [];
  if (decimal) {
    return `${sign === '-' ? sign : ''}${whole || 0}${fraction && fraction.padEnd(2, '0')}${exponent}`;
  }
  const [notFinite, infinity] = NOT_FINITE.exec(word) ?? [];
  if (notFinite) return `{"$float":"${Number(`${infinity}Infinity`)}"}`;
  return CONSTANT_VALUES.get(word)?.toString();
}

/** @param {string} word */
function asNumber(word) {
  return (DECIMAL.test(word) && asLiteral(word)) || reading(looseNumber(word), COST.LOOSE);
}

/** @param {string} word */
function asBool(word) {
  const [known, truth] = BOOL.exec(word) ?? [];
  const json = known && `${Boolean(truth)}`;
  return reading(json, json === word ? COST.LITERAL : COST.LOOSE);
}

/** @param {MuType} type */
const isOpenEnded = ({ kind, length }) => kind === 'list' || (kind === 'array' && !length);

/**
 * Whether a word is meant as the whole of an array, and not an item such as `[draft] a.mov`.
 * @param {string} word
 * @param {MuType} type
 */
const isWhole = (word, type) =>
  word === 'null' || /^\[(\s*"|[^]*\]\s*$)/.test(word) || word.startsWith(type.name);

/**
 * @param {string[]} words
 * @param {MuType} type
 * @returns {Reading}
 */
function asItems(words, { parts: [item] }) {
  const items = words.map((word) => readWord(word, item));
  return { json: `[${items.map(({ json }) => json)}]`, cost: COST.LOOSE + costOf(items) };
}

/**
 * @param {string} word
 * @param {MuType} type
 * @returns {Reading}
 */
function readWord(word, type) {
  const { kind, name } = type;
  if (NUMBER_TYPES.includes(name)) return asNumber(word) ?? asMisfit(word);
  if (name === 'bool') return asBool(word) ?? asMisfit(word);
  if (kind === 'scalar') return asText(word);
  if (kind === 'named' || kind === 'function') return asLiteral(word) ?? asText(word);
  if (isOpenEnded(type) && !isWhole(word, type)) return asItems([word], type);
  return (word.trim() && asLiteral(word, 'auto')) || asMisfit(word);
}

/** @param {Reading[]} readings */
const costOf = (readings) => readings.reduce((sum, { cost }) => sum + cost, 0);

/**
 * @param {string[]} words
 * @param {Overload} overload
 */
function readFor(words, { parameters }) {
  const types = parameters.map(({ type }) => readType(type));
  /** @type {Reading[]} */
  const readings = [];
  for (const [i, word] of words.entries()) {
    const [type, next] = [types[i], types[i + 1]];
    if (type && isOpenEnded(type) && !isWhole(word, type) && i + 1 < words.length) {
      if (!next) return [...readings, asItems(words.slice(i), type)];
      // In `addSources a.mov b.mov`, the second file would silently become the tag.
      if (next.name === type.parts[0].name) return [...readings, ...words.slice(i).map(asMisfit)];
    }
    readings.push(type ? readWord(word, type) : asMisfit(word));
  }
  return readings;
}

/**
 * The JSON of each argument, as the overload that suits the words best reads them.
 * @param {string[]} words
 * @param {Overload[]} overloads
 */
function readWords(words, overloads) {
  const candidates = overloads.map((overload) => {
    const readings = readFor(words, overload);
    const missing = overload.parameters.slice(readings.length).some((each) => !('default' in each));
    return { readings, cost: costOf(readings) + (missing ? COST.MISFIT : 0) };
  });
  const [best] = candidates.sort((a, b) => a.cost - b.cost);
  return best.readings.map(({ json }) => json);
}

module.exports = { readWords };
