'use strict';
// Just enough of Mu's lexical rules to know what is code, and whether it is whole.

const { argumentError, steveError } = require('../errors');

const OPENING = /"""|"|\/\/|\/\*|'(?:\\'|[^']{1,8})'/g;

/** @type {Record<string, RegExp>} */
const CLOSING = { '"""': /\\["\\]|(""")/g, '"': /\\["\\]|(")/g, '//': /(\n)/g, '/*': /(\*\/)/g };

const DEFINITION =
  /^\s*(\\:\s*\w|(module|class|interface|union|function|operator|documentation):|(require|use|alias)\s|\w+\s*:=)/;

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
 * Joins the texts of a tagged template. A value brings its own quotes, so it stands only in code.
 * @param {readonly string[]} texts raw, so that backslashes mean what they do in a .mu file
 * @param {string[]} codes for the values
 */
function fillTemplate(texts, codes) {
  return texts.reduce((code, text, i) => {
    const before = texts[i - 1];
    if (mask(before).open || before.endsWith("'")) {
      throw argumentError('A ${value} cannot stand inside quotes or a comment. It brings its own.');
    }
    // The spaces keep it from joining a neighbour.
    return `${code} ${codes[i - 1]} ${text}`;
  });
}

/**
 * A query becomes the body of a function, which it must neither leave open nor close.
 * @param {string} code
 */
function checkQuery(code) {
  const { masked, open } = mask(code);
  if (open && open !== '//') throw argumentError(`This code has an unclosed ${open}.`);
  if (!/[^\s;]/.test(masked)) throw argumentError('The query is empty.');
  // RV words its complaint about a name in a buffer of 256 bytes, and crashes if that overflows.
  if (/\b[A-Za-z][\w.]{160}/.test(masked)) {
    throw steveError('ERR_STEVE_LIMIT', 'A name in this code is longer than 160 characters.');
  }
  let depth = 0;
  for (let i = 0; i < masked.length && depth >= 0; i++) {
    if ('([{'.includes(masked[i])) depth++;
    else if (')]}'.includes(masked[i])) depth--;
  }
  if (depth !== 0) throw argumentError('The brackets in this code do not balance.');
}

/**
 * Code as `remote-eval` needs it. RV's reply to definitions alone is empty, as it is after some
 * syntax errors. With an empty statement in front, only the errors are.
 * @param {string} code
 */
function asStatements(code) {
  // Most code is ruled out without the cost of masking it.
  if (!/:|\b(require|use|alias)\s/.test(code)) return `${code}\n;`;
  const { masked, open } = mask(code);
  return `${DEFINITION.test(masked) && (!open || open === '//') ? ';' : ''}${code}\n;`;
}

module.exports = { asStatements, checkQuery, fillTemplate, mask };
