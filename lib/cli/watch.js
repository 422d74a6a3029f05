'use strict';
// The command that prints RV's events as they come.

const { argumentError } = require('../errors');
const { writeValue } = require('../remote/values');
const { withSteve } = require('./session');
const { log, print } = require('./terminal');

/** @param {string} word a name, or `/PATTERN/FLAGS` */
function readEventName(word) {
  const [, source, flags] = /^\/(.+)\/([a-z]*)$/.exec(word) ?? [];
  if (source === undefined) return word;
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw argumentError(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {import('./steve-flags').SteveFlags & { count?: number }} flags
 * @param {string[]} words
 */
async function watch(flags, words) {
  const which = words.map(readEventName);
  let left = flags.count ?? Infinity;
  await withSteve(flags, async (rv) => {
    const events = rv.events(which, { timeout: flags.count ? flags.timeout : undefined });
    await events.ready;
    if (process.stderr.isTTY) log('Watching. Ctrl+C stops.');
    if (left === 0) return;
    for await (const event of events) {
      await print(`${writeValue(event)}\n`);
      if (--left === 0) break;
    }
  });
}

module.exports = { readEventName, watch };
