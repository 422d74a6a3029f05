'use strict';
// What may name an event, to raise it or to listen to it.

const { isRegExp } = require('node:util').types;
const { argumentError } = require('../errors');
const { checkText } = require('../remote/requests');

// Spaces part the words of a message, and these marks the parameters of a data event.
const WORD = /^[^\s\p{Cc}]{1,1024}$/u;
const DATA_PARAMETER = /^[^\s\p{Cc}(),]{1,1024}$/u;

/** The name of a key's event ends in the key, be that a space or an asterisk. */
const KEY_EVENT = /^key-(down|up)-(-[a-z]+)*-?-.$/su;
const LIKE_A_PATTERN = /^\^|\$$|[*?|\\]|\.\+|\[.+\]|\(.+\)|^\/.+\/[a-z]*$/;

/** These carry clients' requests, so a listener that asks RV for anything would hear itself. */
const REQUEST_EVENT = /^remote-(eval|pyeval|pyexec)$/;

/**
 * @param {unknown} word
 * @param {string} what
 */
function checkWord(word, what, pattern = WORD) {
  if (pattern.test(checkText(word, what))) return;
  throw argumentError(`${JSON.stringify(word)} is not a valid ${what}.`);
}

/** @param {unknown} which */
function checkNameOrPattern(which) {
  if (isRegExp(which)) return new RegExp(which);
  if (typeof which !== 'string') throw argumentError('The event must be a name or a RegExp.');
  if (KEY_EVENT.test(checkText(which, 'event name'))) return which;
  if (LIKE_A_PATTERN.test(which)) {
    throw argumentError(
      `${JSON.stringify(which)} looks like a pattern, but a string is an event's exact name. ` +
        'Use a RegExp, such as /^key-down--/.',
    );
  }
  checkWord(which, 'event name');
  return which;
}

/**
 * @param {unknown} which a name, a RegExp, or an array of those
 * @returns {(string | RegExp)[]}
 */
function namesAndPatterns(which) {
  if (!Array.isArray(which)) return [checkNameOrPattern(which)];
  if (which.length === 0) throw argumentError('Name at least one event.');
  return Array.from(which, checkNameOrPattern);
}

/**
 * @param {RegExp} pattern
 * @param {string} name
 */
function matches(pattern, name) {
  // With the flag g or y, test() would go on from its last match.
  return name.search(pattern) >= 0 && !REQUEST_EVENT.test(name);
}

module.exports = { DATA_PARAMETER, checkWord, matches, namesAndPatterns };
