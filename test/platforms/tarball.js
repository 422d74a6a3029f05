'use strict';
// The tarball of `npm run release`, installed once, outside the checkout and with no compiler.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { name, version } = require('../../package.json');

const ROOT = path.join(__dirname, '..', '..');
const TARBALL = path.join(ROOT, `${name}-${version}.tgz`);
const PROJECT = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-tarball-'));
const PACKAGE = path.join(PROJECT, 'node_modules', name);

const output = (program, args, options) =>
  execFileSync(program, args, { cwd: PROJECT, encoding: 'utf8', stdio: 'pipe', ...options });

before(() => {
  assert.ok(fs.existsSync(TARBALL), `There is no ${TARBALL}. Run \`npm run release\`.`);
  const PATH = path.join(PROJECT, 'path');
  fs.mkdirSync(PATH);
  for (const tool of ['node', 'npm', 'sh']) {
    fs.symlinkSync(output('sh', ['-c', `command -v ${tool}`]).trim(), path.join(PATH, tool));
  }
  fs.writeFileSync(path.join(PROJECT, 'package.json'), '{}');
  output('npm', ['install', TARBALL], { env: { ...process.env, PATH } });
});

after(() => fs.rmSync(PROJECT, { recursive: true }));

module.exports = { PACKAGE, PROJECT, ROOT, output };
