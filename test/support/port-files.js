'use strict';
// A temporary folder for one test, in which mocks leave port files as RV does.

const fs = require('node:fs');
const path = require('node:path');
const { afterTest, scratchFolder } = require('./processes');

/** Sets variables of this process until the test ends. */
function setVariables(variables) {
  for (const [name, value] of Object.entries(variables)) {
    const saved = process.env[name];
    const set = (to) => (to === undefined ? delete process.env[name] : (process.env[name] = to));
    set(value);
    afterTest(() => set(saved));
  }
}

/** Each file that is written is newer than the one before. */
function portFiles() {
  const temporary = scratchFolder();
  const folder = path.join(temporary, 'tweak_rv_proc');
  setVariables({ TMPDIR: temporary, TMP: temporary });
  let time = 0;
  return {
    folder,
    write(name, { port }) {
      fs.mkdirSync(folder, { recursive: true });
      fs.writeFileSync(path.join(folder, name), `${port}\n`);
      fs.utimesSync(path.join(folder, name), ++time, time);
    },
    remove: (name) => fs.rmSync(path.join(folder, name)),
  };
}

module.exports = { portFiles, setVariables };
