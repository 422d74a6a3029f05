'use strict';
// The real player's console, which opens in front of the artist at any line that starts with ERROR.

const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');
const { CLOSE_POPUPS } = require('./popups');

/** Closes the console, which RV updates twice a second, and gives whether it was open. */
async function shutConsole(rv) {
  await sleep(700);
  return (await rv.python(CLOSE_POPUPS)).length > 0;
}

/** Shows that an error would be noticed, and clears away those of RV's start. */
async function checkConsoleOpens(rv) {
  await rv.commands.redraw();
  await sleep(1000);
  await shutConsole(rv);
  await rv.eval(String.raw`print("ERROR: on purpose\n")`);
  assert.ok(await shutConsole(rv));
}

module.exports = { checkConsoleOpens, shutConsole };
