'use strict';
// Puts a binary for this platform in prebuilds/, for `npm pack`. With --clean, removes it again, so
// that it cannot stand in for a build of later sources.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.join(__dirname, '..');
// prebuildify empties build/ where it runs, so it runs in a copy.
const copy = path.join(root, 'build', 'prebuild');

fs.rmSync(path.join(root, 'prebuilds'), { recursive: true, force: true });
fs.rmSync(copy, { recursive: true, force: true });

if (!process.argv.includes('--clean')) {
  for (const name of ['package.json', 'binding.gyp', 'src']) {
    fs.cpSync(path.join(root, name), path.join(copy, name), { recursive: true });
  }
  const flags = ['--napi', '--strip', '--target', process.versions.node, '--out', root];
  if (process.platform === 'linux') flags.push('--tag-libc');
  // Standard output is npm's, which prints the tarball's name there.
  execFileSync(process.execPath, [require.resolve('prebuildify/bin.js'), ...flags], {
    cwd: copy,
    env: { JOBS: 'max', ...process.env },
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
