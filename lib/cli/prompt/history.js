'use strict';
// History is a convenience, so a home folder that cannot be read or written does not stop the prompt.

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const historyFile = () => path.join(os.homedir(), '.steve_parse_history');

/** Newest first. */
function loadHistory() {
  try {
    return fs.readFileSync(historyFile(), 'utf8').split('\n').filter(Boolean).reverse();
  } catch {
    return [];
  }
}

/** @param {string[]} history newest first */
function saveHistory(history) {
  try {
    fs.writeFileSync(historyFile(), `${history.toReversed().join('\n')}\n`, { mode: 0o600 });
  } catch {
    // As above.
  }
}

module.exports = { loadHistory, saveHistory };
