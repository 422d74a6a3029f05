'use strict';
// Just enough of Mu's lexical rules to know what is code, and where a statement ends.

const { argumentError, steveError } = require('../errors');
const { stringify } = require('./stringify');

// The code is scanned again for each block around its last expression.
const MAX_BLOCKS = 16;

const OPENING = /"""|"|\/\/|\/\*|'(?:\\'|[^']{1,8})'/g;

/** @type {Record<string, RegExp>} */
const CLOSING = { '"""': /\\["\\]|(""")/g, '"': /\\["\\]|(")/g, '//': /(\n)/g, '/*': /(\*\/)/g };

const BLOCK_STATEMENT =
  /^\s*(\{|(for|for_each|for_index|while|repeat|try|case)\b|if\s*\(|\w+:|\\:\s*\w)/;
const CONTINUATION = /^\s*(else|catch)\b/;
const DECLARATION = /^\s*(?:let|(?!global\b)[\w.[(][\w.,;()[\] ]*)\s(\w+)\s*=(?!=)/;

/**
 * Replaces the inside of strings with `_` and comments with spaces, keeping every index.
 * @param {string} code
 * @returns {{ masked: string, open: string | null }} `open` is the opening of one left unclosed
 */
function mask(code) {
  let masked = '';
  OPENING.lastIndex = 0;
  for (let match; (match = OPENING.exec(code));) {
    const closing = CLOSING[match[0]];
    let end = OPENING.lastIndex;
    let found = null;
    if (closing) {
      closing.lastIndex = end;
      do found = closing.exec(code);
      while (found && !found[1]);
      end = found ? closing.lastIndex : code.length;
    }
    masked += code.slice(masked.length, match.index);
    masked += (match[0][0] === '/' ? ' ' : '_').repeat(end - match.index);
    if (closing && !found) return { masked, open: match[0] };
    OPENING.lastIndex = end;
  }
  return { masked: masked + code.slice(masked.length), open: null };
}

/**
 * @param {string} name
 * @param {unknown[]} args
 */
function callCode(name, args) {
  return `${name}(${args.map((arg) => stringify(arg)).join(', ')})`;
}

/**
 * The code for a tagged template. A value is whole Mu source, so it may stand only where code does.
 * @param {TemplateStringsArray} strings
 * @param {unknown[]} values
 */
function fillTemplate(strings, values) {
  // Raw, so that Mu's backslashes mean what they do in a .mu file.
  return strings.raw.reduce((code, text, i) => {
    const before = strings.raw[i - 1];
    if (mask(before).open || before.endsWith("'")) {
      throw argumentError('A ${value} cannot stand inside quotes or a comment. It brings its own.');
    }
    // The spaces keep it from joining a neighbour to make `--` or `"""`.
    return `${code} ${stringify(values[i - 1])} ${text}`;
  });
}

/**
 * Where the last statement starts. Unbalanced code is refused, as it could reach into the wrapper.
 * @param {string} masked with no closing `;`
 */
function startOfLastStatement(masked) {
  let start = 0;
  let depth = 0;
  let endsAtBrace = BLOCK_STATEMENT.test(masked);
  for (const { 0: token, index } of masked.matchAll(/[;()[\]{}]|\bthen\b/g)) {
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token) && --depth < 0) break;
    if (depth > 0) continue;
    if (token === 'then') endsAtBrace = false;
    if (token !== ';' && !(token === '}' && endsAtBrace)) continue;
    const rest = masked.slice(index + 1);
    if (rest === '' || CONTINUATION.test(rest)) continue;
    start = index + 1;
    endsAtBrace = BLOCK_STATEMENT.test(rest);
  }
  if (depth !== 0) throw argumentError('The brackets in this code do not balance.');
  return start;
}

/**
 * Parts code into leading statements and the expression whose value is wanted.
 * @param {string} code
 * @returns {[statements: string, expression: string]}
 */
function splitQuery(code, blocks = 0) {
  if (blocks > MAX_BLOCKS) {
    throw steveError(
      'ERR_STEVE_LIMIT',
      `A query's value is inside more than ${MAX_BLOCKS} blocks.`,
    );
  }
  const { masked, open } = mask(code);
  if (open && open !== '//') throw argumentError(`This code has an unclosed ${open}.`);
  let end = masked.length;
  while (end > 0 && /[\s;]/.test(masked[end - 1])) end--;
  if (end === 0) throw argumentError('The query is empty.');

  const start = startOfLastStatement(masked.slice(0, end));
  const last = masked.slice(start, end).trimStart();
  const [statements, expression] = [code.slice(0, start), code.slice(end - last.length, end)];

  // A block has the value of its last statement, and a declaration that of its variable.
  if (/^\{\s*[^\s;}]/.test(last) && last.endsWith('}')) {
    const [inner, value] = splitQuery(expression.slice(1, -1), blocks + 1);
    return [`${statements}\n${inner}`, value];
  }
  const declared = BLOCK_STATEMENT.test(last) ? null : DECLARATION.exec(last.slice(0, 256));
  return declared ? [`${code.slice(0, end)};`, declared[1]] : [statements, expression];
}

module.exports = { callCode, fillTemplate, splitQuery };
