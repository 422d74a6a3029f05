'use strict';
// Cross-compiles what binding.gyp lists. Zig links it, against the oldest system of each kind.

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { ROOT, gyp } = require('./targets');
const { ZIG, run } = require('./tools');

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

/**
 * @param {import('./targets').Target} target
 * @param {string} output
 * @param {string} scratch a folder for object files
 */
async function compile(target, output, scratch) {
  const forTarget = ['-target', target.zig, '-s'];
  const flags = [...FLAGS, ...target.compile];
  /** @type {(args: string[]) => Promise<unknown>} */
  const cc = (args) =>
    target.gcc ? run(target.gcc, args, ROOT) : run(ZIG, ['cc', ...forTarget, ...args], ROOT);
  const sources = [...gyp.sources, path.join(__dirname, 'cxx_runtime.cc')];
  const objects = sources.map((_, index) => path.join(scratch, `${index}.o`));
  const waiting = sources.entries();
  const work = async () => {
    for (const [index, source] of waiting) {
      const args = [...flags, '-c', source, '-o', objects[index]];
      if (source.endsWith('.c')) await cc([...gyp.cflags_c, ...args]);
      else await run(ZIG, ['c++', ...forTarget, ...CXX_FLAGS, ...args], ROOT);
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));

  // The linker leaves other files beside its output.
  const linked = path.join(scratch, path.basename(output));
  await run(
    ZIG,
    ['cc', ...forTarget, '-O3', '-shared', ...objects, ...target.link, '-o', linked],
    ROOT,
  );
  fs.cpSync(linked, output);
}

module.exports = { compile };
