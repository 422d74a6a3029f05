'use strict';
// The programs that a release is built with. Each is on the PATH, or is named by a variable.

const { execFile } = require('node:child_process');
const { promisify } = require('node:util');

/**
 * @typedef {object} Tool
 * @property {string} what
 * @property {string} program
 * @property {string} variable
 * @property {[argument: string, answer: RegExp]} check
 * @property {string} source
 */

/** @type {Tool} */
const ZIG = {
  what: 'Zig 0.15',
  program: 'zig',
  variable: 'ZIG',
  check: ['version', /^0\.15\./],
  source: 'ziglang.org, or zig=0.15 in conda-forge',
};

/** @type {Tool} */
const GCC_X64 = {
  what: 'GCC for x86-64 Linux',
  program: 'x86_64-linux-gnu-gcc',
  variable: 'GCC_X64',
  check: ['-dumpmachine', /^x86_64-.*linux/],
  source: "Debian's build-essential",
};

/** @type {Tool} */
const GCC_ARM64 = {
  what: 'GCC for ARM64 Linux',
  program: 'aarch64-linux-gnu-gcc',
  variable: 'GCC_ARM64',
  check: ['-dumpmachine', /^aarch64-.*linux/],
  source: "Debian's gcc-aarch64-linux-gnu and libc6-dev-arm64-cross",
};

/** @type {(tool: Tool, args: string[], cwd?: string) => Promise<{ stdout: string }>} */
function run({ program, variable }, args, cwd) {
  return promisify(execFile)(process.env[variable] || program, args, { cwd, maxBuffer: Infinity });
}

/** Throws one error that names all that are missing. */
async function checkTools() {
  const problems = [];
  for (const tool of [ZIG, GCC_X64, GCC_ARM64]) {
    const [argument, answer] = tool.check;
    const { stdout } = await run(tool, [argument]).catch(() => ({ stdout: '' }));
    if (answer.test(stdout)) continue;
    problems.push(
      `A release needs ${tool.what}${stdout && `, not ${stdout.trim()}`} (from ${tool.source}). ` +
        `Put ${tool.program} on the PATH, or set ${tool.variable} to it.`,
    );
  }
  if (problems.length > 0) throw new Error(problems.join('\n'));
}

module.exports = { GCC_ARM64, GCC_X64, ZIG, checkTools, run };
