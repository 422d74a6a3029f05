'use strict';
// The real player's console, which opens in front of the artist at any line that starts with ERROR.

const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');

const SHUT = `
import rv.qtutils
open = [w for w in rv.qtutils.QApplication.topLevelWidgets() if "Console" in w.windowTitle() and w.isVisible()]
for window in open: window.hide()
len(open) > 0`;

/** Closes the console, which RV updates twice a second, and gives whether it was open. */
async function shutConsole(rv) {
  await sleep(700);
  return rv.python(SHUT);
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
