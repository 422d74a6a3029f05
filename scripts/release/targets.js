'use strict';
// The binaries of a release.

const fs = require('node:fs');
const path = require('node:path');
// @ts-expect-error: it has no type declarations
const headers = require('node-api-headers');
const { GCC_ARM64, GCC_X64 } = require('./tools');

/**
 * @typedef {object} Target
 * @property {string} zig Zig's name for the system, with the oldest version that is supported
 * @property {string} file under prebuilds/, where node-gyp-build looks for it
 * @property {string[]} compile
 * @property {string[]} link
 * @property {import('./tools').Tool} [gcc] compiles the C, as in a local build: clang's code is slower
 */

const ROOT = path.join(__dirname, '..', '..');
const [gyp] = JSON.parse(fs.readFileSync(path.join(ROOT, 'binding.gyp'), 'utf8')).targets;

const LINUX = { compile: ['-fPIC'], link: [] };
const MACOS = { compile: [], link: ['-Wl,-undefined,dynamic_lookup'] };
const MACOS_VERSION = gyp.xcode_settings.MACOSX_DEPLOYMENT_TARGET;

const imports = Object.values(headers.symbols.v8).flat();
const WINDOWS = {
  compile: ['-DNAPI_EXTERN=__declspec(dllimport)'],
  link: [
    `-DEACH_IMPORT(X)=${imports.map((name) => `X(${name})`).join('')}`,
    path.join(__dirname, 'windows_imports.c'),
  ],
};

/** @type {Target[]} */
const TARGETS = [
  {
    zig: 'x86_64-linux-gnu.2.28',
    file: 'linux-x64/steve-parse.glibc.node',
    ...LINUX,
    gcc: GCC_X64,
  },
  {
    zig: 'aarch64-linux-gnu.2.28',
    file: 'linux-arm64/steve-parse.glibc.node',
    ...LINUX,
    gcc: GCC_ARM64,
  },
  { zig: 'x86_64-linux-musl', file: 'linux-x64/steve-parse.musl.node', ...LINUX },
  { zig: 'x86_64-windows-gnu', file: 'win32-x64/steve-parse.node', ...WINDOWS },
  { zig: `aarch64-macos.${MACOS_VERSION}`, file: 'darwin-arm64/steve-parse.node', ...MACOS },
  { zig: `x86_64-macos.${MACOS_VERSION}`, file: 'darwin-x64/steve-parse.node', ...MACOS },
];

module.exports = { ROOT, TARGETS, gyp };
