'use strict';
// Code as a list of tokens, so that two pieces can be compared whatever their layout and comments.

const { mask } = require('../mu/source');

const NUMBER = String.raw`\.?\d[\w.]*(?:(?<=[eE])[-+]\d+)?`;
const WORD = String.raw`[\p{ID_Continue}]+`;
const OPERATOR = String.raw`(?:\*\*|//|<<|>>|[-+*/%@&|^<>=!:])=|\*\*|//|<<|>>|->|\+\+|--|&&|\|\||\S`;
const MU_TOKEN = new RegExp(`${NUMBER}|${WORD}|${OPERATOR}`, 'gu');

const PYTHON_STRINGS = ['"""', "'''", '"', "'"].map(
  (quote) => String.raw`[A-Za-z]{0,2}${quote}[^]*?(?:(?<!\\)(?:\\\\)*${quote}|$)`,
);
const PYTHON_TOKEN = new RegExp(
  [String.raw`#.*|\\\r?\n|\n[ \t]*`, ...PYTHON_STRINGS, NUMBER, WORD, OPERATOR].join('|'),
  'gu',
);

/**
 * @param {string} code
 * @returns {string[]} without closing semicolons
 */
function muTokens(code) {
  const tokens = Array.from(mask(code).masked.matchAll(MU_TOKEN), ({ 0: token, index }) =>
    code.slice(index, index + token.length),
  );
  while (tokens.at(-1) === ';') tokens.pop();
  return tokens;
}

/**
 * Each statement starts with a token that says how deep in blocks it is.
 * @param {string} code
 */
function pythonTokens(code) {
  const tokens = [];
  /** @type {number[]} */
  const indents = [];
  let brackets = 0;
  let lineStart = '';
  for (const [token] of `\n${code}`.matchAll(PYTHON_TOKEN)) {
    if (token[0] === '\n') lineStart = brackets > 0 ? '' : token;
    if ('\n#\\'.includes(token[0])) continue;
    if (lineStart) {
      while (Number(indents.at(-1)) > lineStart.length) indents.pop();
      if (indents.at(-1) !== lineStart.length) indents.push(lineStart.length);
      tokens.push(`\n${indents.length}`);
      lineStart = '';
    }
    if ('([{'.includes(token)) brackets++;
    if (')]}'.includes(token)) brackets--;
    tokens.push(token);
  }
  return tokens;
}

/**
 * Mu code finds a command with or without its module.
 * @param {string[]} tokens
 */
function withoutCommandsPrefix(tokens) {
  const isPrefix = (/** @type {number} */ i) =>
    tokens[i] === 'commands' && tokens[i - 1] !== '.' && tokens[i + 1] === '.';
  return tokens.filter((_, i) => !isPrefix(i) && !isPrefix(i - 1));
}

module.exports = { muTokens, pythonTokens, withoutCommandsPrefix };
