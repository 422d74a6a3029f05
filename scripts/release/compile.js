'use strict';
// Cross-compiles what binding.gyp lists, with Zig.

const { execFile } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { promisify } = require('node:util');
const { ROOT, gyp } = require('./targets');

const ZIG = process.env.ZIG || 'zig';
const ZIG_SERIES = '0.15';

/** @param {string[]} args */
const zig = (...args) => promisify(execFile)(ZIG, args, { cwd: ROOT, maxBuffer: Infinity });

const FLAGS = [
  '-O3',
  '-fomit-frame-pointer',
  '-DBUILDING_NODE_EXTENSION',
  ...gyp.cflags,
  ...gyp.defines.map((/** @type {string} */ define) => `-D${define}`),
  ...[
    // @ts-expect-error: it has no type declarations
    require('node-api-headers').include_dir,
    path.dirname(require.resolve('node-addon-api')),
    ...gyp.include_dirs.filter((/** @type {string} */ folder) => !folder.startsWith('<!')),
  ].map((folder) => `-I${folder}`),
];

// The first three are as Node's common.gypi has them.
const CXX_FLAGS = [
  '-std=gnu++17',
  '-fno-rtti',
  '-fno-exceptions',
  '-fvisibility-global-new-delete=force-hidden',
];

async function checkZig() {
  const { stdout } = await zig('version').catch(() => ({ stdout: '' }));
  if (stdout.startsWith(`${ZIG_SERIES}.`)) return;
  const found = stdout ? `${ZIG} is ${stdout.trim()}` : `${ZIG} could not be run`;
  throw new Error(
    `A release needs Zig ${ZIG_SERIES}, and ${found}. Put it on the PATH, or set ZIG to its ` +
      `executable. It is at ziglang.org, and in conda-forge as zig=${ZIG_SERIES}.`,
  );
}

/**
 * @param {import('./targets').Target} target
 * @param {string} output
 * @param {string} scratch a folder for object files
 */
async function compile(target, output, scratch) {
  const common = ['-target', target.zig, '-s', ...FLAGS, ...target.compile];
  const sources = [...gyp.sources, path.join(__dirname, 'cxx_runtime.cc')];
  const objects = sources.map((_, index) => path.join(scratch, `${index}.o`));
  const waiting = sources.entries();
  const work = async () => {
    for (const [index, source] of waiting) {
      const language = source.endsWith('.c') ? ['cc', ...gyp.cflags_c] : ['c++', ...CXX_FLAGS];
      await zig(...language, ...common, '-c', source, '-o', objects[index]);
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));

  // The linker leaves other files beside its output.
  const linked = path.join(scratch, path.basename(output));
  await zig('cc', ...common, '-shared', ...objects, ...target.link, '-o', linked);
  fs.cpSync(linked, output);
}

module.exports = { checkZig, compile };
