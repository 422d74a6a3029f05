'use strict';
// The top level of Mu code: whether more is to come, and which statements declare names.

const { mask } = require('../../mu/source');

/**
 * @typedef {object} Statement
 * @property {'run' | 'variables' | 'definition' | 'module' | 'alias' | 'import'} kind
 * @property {string} code
 * @property {string[]} names that it declares
 */

const DOCUMENTATION = /^\s*(?:documentation:\s*(?:[A-Za-z][\w.]*\s+)?_[_\s]*(?:;\s*)?)+/;
const DEFINER = String.raw`\\:|(?:class|interface|union|function|operator):`;
const TYPE = String.raw`(?:vector\s+)?(?:_*[A-Za-z][\w.]*(?![\w.])|\( *\)|\[ *\])(?:\s*\[ *\])*`;
const NO_TYPE = String.raw`(?!(?:else|do|return|throw|let)\b)`;

/** @type {[Statement['kind'], RegExp][]} The first group is the name, or where the names are. */
const KINDS = [
  ['import', /^\s*(?:use|require)\s/],
  ['alias', /^\s*(\w+)\s*:=/],
  ['module', /^\s*module:\s*(\w+)/],
  ['definition', new RegExp(String.raw`^\s*(?:${DEFINER})\s*(?=[^\s(])(\w*)`)],
  ['variables', /^\s*(?:global\s+)?let\b([^]*)/d],
  [
    'variables',
    new RegExp(
      String.raw`^\s*(?:global\s+)?${NO_TYPE}${TYPE}\s*(_*[A-Za-z]\w*\s*(?:[=,;][^]*)?)$`,
      'd',
    ),
  ],
];

/** Code that ends so cannot be whole. */
const UNFINISHED = [
  /(?:[*/%=<&|,:^]|(?<!\+)\+|(?<!-)-|\b(?:then|else|do|try))\s*$/,
  /(?:\\:|\b(?:module|class|interface|union|function|operator):)[^;{}]*$/,
  /(?<!\bdo\s*\{ *\}\s*)\b(?:if|for|for_each|for_index|while|repeat|case|catch)\s*\( *\)\s*$/,
  /\btry\s*\{ *\}\s*$/,
  /\bthen\b(?![^]*\belse\b)/,
];

/**
 * Blanks what is inside brackets too, keeping every index.
 * @param {string} masked
 */
function outlineOf(masked) {
  let depth = 0;
  const outline = masked.replace(/[^]/g, (mark) => {
    if ('([{'.includes(mark)) return depth++ === 0 ? mark : ' ';
    if (')]}'.includes(mark)) depth--;
    return depth > 0 ? ' ' : mark;
  });
  return { outline, depth };
}

/**
 * `open` is inside brackets, a string or a comment, or after documentation. `begun` lacks its end,
 * and `extensible` is whole but may go on with `else` or `catch`.
 * @typedef {'open' | 'begun' | 'extensible' | 'whole'} Progress
 */

/** @type {(outline: string) => Progress} */
function progressOf(outline) {
  if (/\bdocumentation:[\w.\s]*(?:;\s*)?$/.test(outline)) return 'open';
  if (UNFINISHED.some((ending) => ending.test(outline))) return 'begun';
  return /\b(?:if|catch)\s*\( *\)[^;{}]*(?:;|\{ *\})\s*$/.test(outline) ? 'extensible' : 'whole';
}

/**
 * @param {string} gist short code that stands for the lines before, so that none is read twice
 * @param {string} line
 * @returns {{ gist: string, progress: Progress }}
 */
function readOn(gist, line) {
  const { masked, open } = mask(`${gist}${line}\n`);
  const { outline, depth } = outlineOf(masked);
  const unclosed = '('.repeat(Math.max(depth - 1, 0)) + (open ?? '');
  return {
    gist: outline.replace(/\s+/g, ' ').replace(/_+/g, '_') + unclosed,
    progress: open || depth > 0 ? 'open' : progressOf(outline),
  };
}

/**
 * The names in `a = 1, (b, _) = pair`. A name before a bracket or a dot is that of a constructor.
 * @param {string} masked
 */
function namesBound(masked) {
  const patterns = outlineOf(masked).outline.matchAll(/(?<=^|,)[^,=;]+/g);
  return [...patterns].flatMap(
    ({ 0: { length }, index }) =>
      masked.slice(index, index + length).match(/(?<![\w.])_*[A-Za-z]\w*\b(?!\s*[.({])/g) ?? [],
  );
}

/**
 * @param {string} code
 * @param {string} masked
 * @param {string} outline
 * @returns {Statement}
 */
function classify(code, masked, outline) {
  const start = DOCUMENTATION.exec(outline)?.[0].length ?? 0;
  for (const [kind, pattern] of KINDS) {
    const match = pattern.exec(outline.slice(start));
    if (!match) continue;
    if (kind === 'import') return { kind, code: code.slice(start), names: [] };
    if (!match.indices) return { kind, code, names: match[1] ? [match[1]] : [] };
    const names = namesBound(masked.slice(start + match.indices[1][0]));
    // Every name of the prompt's lasts, and a `global` in a function would not be set.
    const global = /^\s*global\b/.exec(match.input)?.[0].length ?? 0;
    return { kind, code: code.slice(start + global), names };
  }
  return { kind: 'run', code, names: [] };
}

/**
 * Each declaration by itself, and what lies between them in one piece.
 * @param {string} code
 */
function splitStatements(code) {
  const { masked } = mask(code);
  const { outline } = outlineOf(masked);
  /** @type {Statement[]} */
  const statements = [];
  let start = 0;
  for (const { 0: mark, index } of outline.matchAll(/[;}]|$/g)) {
    const [text, bare, top] = [code, masked, outline].map((each) => each.slice(start, index + 1));
    const statement = classify(text, bare, top);
    if (mark === '}' && statement.kind === 'variables') continue;
    if (mark === ';' && DOCUMENTATION.exec(top)?.[0] === top) continue;
    start = index + 1;
    const last = statements.at(-1);
    if (statement.kind === 'run' && last?.kind === 'run') last.code += text;
    else if (/[^\s;]/.test(bare)) statements.push(statement);
  }
  return statements;
}

module.exports = { readOn, splitStatements };
