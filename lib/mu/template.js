'use strict';
// A template's values are variables, so that its query is compiled once, except where Mu takes none.

const { fillTemplate, mask } = require('./source');
const { stringify } = require('./stringify');

// In a pattern of a `case`, a name would match anything.
const REST_OF_PATTERN = /^[^;{}]*->/;
const BEFORE_LITERALS = [
  /\b(bool|byte|char|short|int|int64|half|float|double|string)\s*\[[\d,\s]*$/, // a dimension
  /(\\|\bfunction):[^{}]*$/, // a parameter's default
  /\b(class|interface|union|module):/, // their functions see no variable of the query
];

/** @type {WeakMap<readonly string[], boolean[]>} a template has the same texts at each use */
const knownGaps = new WeakMap();

/**
 * Whether each gap between a template's texts needs a literal.
 * @param {readonly string[]} texts
 */
function gapsForLiterals(texts) {
  const masked = texts.map((text) => mask(text).masked);
  return masked.slice(1).map((_, i) => {
    const [before, after] = [masked.slice(0, i + 1).join('0'), masked.slice(i + 1).join('0')];
    return REST_OF_PATTERN.test(after) || BEFORE_LITERALS.some((each) => each.test(before));
  });
}

/**
 * The same template, with the values that must be literals written into its texts.
 * @param {TemplateStringsArray} strings
 * @param {unknown[]} values
 * @returns {[TemplateStringsArray, unknown[]]}
 */
function withLiterals(strings, values) {
  const { raw } = strings;
  const isLiteral = knownGaps.get(raw) ?? gapsForLiterals(raw);
  knownGaps.set(raw, isLiteral);
  if (!isLiteral.includes(true)) return [strings, values];

  const texts = [raw[0]];
  for (const [i, text] of raw.slice(1).entries()) {
    const last = texts.length - 1;
    if (isLiteral[i]) texts[last] = fillTemplate([texts[last], text], [stringify(values[i])]);
    else texts.push(text);
  }
  return [Object.assign([...texts], { raw: texts }), values.filter((_, i) => !isLiteral[i])];
}

module.exports = { withLiterals };
