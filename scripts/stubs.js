'use strict';
// Writes the declarations and constants that the package ships, from the OpenRV that STEVE_RV names.

const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { launch } = require('../lib/bridge');
const { readApi, shippedFiles } = require('../lib/stubs');

/** In a home of its own, the player has none of the user's packages. */
async function describeStockPlayer() {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-stubs-'));
  process.on('exit', () => fs.rmSync(home, { recursive: true, force: true }));
  const env = { HOME: home, APPDATA: home, XDG_CONFIG_HOME: home, TMPDIR: home };
  const rv = await launch({ command: process.env.STEVE_RV, env });
  try {
    return await readApi((name) => rv.describeModule(name));
  } finally {
    await rv.close();
    const player = /** @type {import('node:child_process').ChildProcess} */ (rv.process);
    player.ref();
    if (player.kill('SIGKILL')) await once(player, 'exit');
  }
}

describeStockPlayer().then((api) => {
  for (const [file, text] of Object.entries(shippedFiles(api))) {
    fs.writeFileSync(path.join(__dirname, '..', file), text);
  }
});
