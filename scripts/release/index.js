'use strict';
// Makes steve-parse-VERSION.tgz in the project's root, with a binary for every target.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { compile } = require('./compile');
const { ROOT, TARGETS } = require('./targets');
const { checkTools } = require('./tools');

const PREBUILDS = path.join(ROOT, 'prebuilds');

/** @param {string} folder */
const remove = (folder) => fs.rmSync(folder, { recursive: true, force: true });

async function release() {
  await checkTools();
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-release-'));
  const built = path.join(scratch, 'prebuilds');
  try {
    for (const target of TARGETS) {
      console.error(`Building prebuilds/${target.file}`);
      await compile(target, path.join(built, target.file), scratch);
    }
    remove(PREBUILDS);
    fs.cpSync(built, PREBUILDS, { recursive: true });
    // The script prepack would replace them with one for this machine.
    const flags = ['--ignore-scripts', '--loglevel=warn'];
    execFileSync('npm', ['pack', ...flags], { cwd: ROOT, stdio: 'inherit' });
  } finally {
    // Left in the checkout, they could stand in for a build of later sources.
    remove(PREBUILDS);
    remove(scratch);
  }
}

release().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
