'use strict';
// The Mu that 0.1.0 made of a query or a call, which is all that format 1 knows them by.

const { mask } = require('../../mu/source');
const { stringify } = require('../../mu/stringify');
const { muTokens } = require('../tokens');

const MAX_BLOCKS = 16;

const BLOCK_STATEMENT =
  /^\s*(\{|(for|for_each|for_index|while|repeat|try|case)\b|if\s*\(|\w+:|\\:\s*\w)/;
const CONTINUATION = /^\s*(else|catch)\b/;
const DECLARATION = /^\s*(?:let|(?!global\b)[\w.[(][\w.,;()[\] ]*)\s(\w+)\s*=(?!=)/;

/** @param {string} masked with no closing `;` */
function startOfLastStatement(masked) {
  let start = 0;
  let depth = 0;
  let endsAtBrace = BLOCK_STATEMENT.test(masked);
  for (const { 0: token, index } of masked.matchAll(/[;()[\]{}]|\bthen\b/g)) {
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token)) depth--;
    if (depth > 0) continue;
    if (token === 'then') endsAtBrace = false;
    if (token !== ';' && !(token === '}' && endsAtBrace)) continue;
    const rest = masked.slice(index + 1);
    if (rest === '' || CONTINUATION.test(rest)) continue;
    start = index + 1;
    endsAtBrace = BLOCK_STATEMENT.test(rest);
  }
  return start;
}

/**
 * 0.1.0 ended a query with the expression that has its value: the inside of a closing block, or the
 * variable of a closing declaration.
 * @param {string} code
 * @returns {string}
 */
function endingInValue(code, blocks = 0) {
  const { masked } = mask(code);
  let end = masked.length;
  while (end > 0 && /[\s;]/.test(masked[end - 1])) end--;
  const start = startOfLastStatement(masked.slice(0, end));
  const last = masked.slice(start, end).trimStart();

  if (blocks < MAX_BLOCKS && /^\{\s*[^\s;}]/.test(last) && last.endsWith('}')) {
    const inside = code.slice(end - last.length + 1, end - 1);
    return `${code.slice(0, start)}\n${endingInValue(inside, blocks + 1)}`;
  }
  const declared = BLOCK_STATEMENT.test(last) ? null : DECLARATION.exec(last.slice(0, 256));
  return declared ? `${code.slice(0, end)};${declared[1]}` : code;
}

/**
 * A template's values stood in the code itself.
 * @param {string} code
 * @param {Record<string, unknown>} variables
 */
function queryTokens(code, variables) {
  const written = (/** @type {string} */ token) =>
    Object.hasOwn(variables, token) ? stringify(variables[token]) : token;
  const { masked } = mask(code);
  let filled = '';
  let end = 0;
  for (const { 0: name, index } of masked.matchAll(/(?<= )__\d+(?= )/g)) {
    filled += code.slice(end, index) + written(code.slice(index, (end = index + name.length)));
  }
  return muTokens(endingInValue(filled + code.slice(end)));
}

/**
 * @param {string} name
 * @param {unknown[]} args
 */
function callTokens(name, args) {
  return muTokens(`${name}(${args.map((arg) => stringify(arg))})`);
}

module.exports = { callTokens, queryTokens };
