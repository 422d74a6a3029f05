'use strict';
// Names the likely cause of a syntax error, from the text on either side of it.

/** @import { Failure } from './errors' */
/** @typedef {[applies: (failure: Failure) => boolean, hint: string]} Cause */

const FROM_PYTHON = 'Print it with json.dumps, or ask RV for it with `steve-parse python`.';

/** @param {Failure} failure */
function isPythonValue({ before, after, expected }) {
  const atValue = expected.includes("'TRUE'");
  const [last, atKey] = [before.at(-1), !atValue && expected.includes("'STRING'")];
  return (
    /^((True|False|None)\b|(set|OrderedDict)\(|object at 0x)/.test(after) ||
    (last === '(' && after.startsWith(')')) ||
    // A dict or set that JSON cannot have, or a dict and a tuple in one text.
    (atKey && last === '{' && /^-?\d/.test(after)) ||
    (atValue && /^(\(|\{[-\d}])/.test(after))
  );
}

/** @param {Failure} failure */
function isAfterTrailingComma({ before, text, offset, expected }) {
  // Deep indenting can push the comma out of sight.
  const afterComma = /,\s*$/.test(before) || (offset > before.length && !before.trim());
  return /^[\]})>]$/.test(text) && afterComma && expected.includes("'STRING'");
}

/**
 * How the text was saved. These causes also end the error's message.
 * @type {Cause[]}
 */
const SAVED_WRONGLY = [
  [({ after }) => /^(rv|mu)>/.test(after), 'This is the console prompt. Keep only the reply.'],
  [
    ({ before, after, offset }) => offset < 2 && /^(\ufffd\ufffd.?|.?)\0/s.test(before + after),
    'This looks like UTF-16, as a PowerShell redirect writes. Save it as UTF-8.',
  ],
];

/** @type {Cause[]} */
const WRITTEN_WRONGLY = [
  [
    ({ after }) => /^(```|~~~)/.test(after),
    'This is a Markdown code fence. Keep only the lines between the fences.',
  ],
  [
    ({ after }) => /^(\/\/|\/\*|#)/.test(after),
    'This is a comment, which neither JSON nor a reply can have. Remove it.',
  ],
  [
    ({ after }) => /^\{?\s*[bu]?'/.test(after),
    `Strings need double quotes, not single quotes. This looks like a value that Python printed. ${FROM_PYTHON}`,
  ],
  [isPythonValue, `This looks like a value that Python printed. ${FROM_PYTHON}`],
  [
    ({ before, text }) => text === ')' && before.endsWith(','),
    `A trailing comma is not allowed. This may be a tuple of one that Python printed. ${FROM_PYTHON}`,
  ],
  [isAfterTrailingComma, 'There is a trailing comma before this bracket. Remove it.'],
  [
    ({ text, token }) => token !== 'NUMBER' && /^(NaN|-?Infinity)$/.test(text),
    'Only the auto dialect reads NaN and Infinity, which are not JSON.',
  ],
  [
    ({ inLines, token }) => Boolean(inLines) && token === 'EOF',
    'The line ends before its value does. If this is one document of several lines, read it ' +
      'whole: without --lines, or with parse().',
  ],
  [
    ({ before, token, expected }) =>
      /[\r\n]\s*$/.test(before) && /^[^,:\]})>]/.test(token ?? ',') && expected.includes("'EOF'"),
    'This looks like several replies. Use --lines, or parseLines(), to read one from each line.',
  ],
];

/**
 * @param {Cause[]} causes
 * @param {Failure} failure
 */
function firstHint(causes, failure) {
  return causes.find(([applies]) => applies(failure))?.[1];
}

/** @param {Failure} failure */
function hintAboutSaving(failure) {
  return firstHint(SAVED_WRONGLY, failure);
}

/** @param {Failure} failure */
function hintFor(failure) {
  return hintAboutSaving(failure) ?? firstHint(WRITTEN_WRONGLY, failure);
}

module.exports = { hintAboutSaving, hintFor };
