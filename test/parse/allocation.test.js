'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { SANITIZED, runNode, scratchFolder } = require('../support/processes');

/** Runs in a process with failing-allocator.c. Prints how many failures each operation met. */
function failEachAllocation() {
  const assert = require('node:assert/strict');
  const { FLAG } = require('./lib/parse/options');
  const { freshAddon } = require('./test/support/addon');

  const rows = Array(60).fill('A {"é\\n", B {<1, 2>}}, (1, "x")');
  const deep = `${'(1, '.repeat(40)}1${')'.repeat(40)}`;
  const steve = `object[] {${rows}, "${'long\\t'.repeat(4000)}é", ${deep}, ${Array(3000).fill(1)}}`;
  const structs = [FLAG.STRUCTS, 'A\tx\ty\n'];
  const calls = [
    ['parse', steve, 0],
    ['parse', Buffer.from(steve), FLAG.BYTES_IN | FLAG.STRUCTS, structs[1]],
    ['validate', steve, ...structs],
    ['toJSON', steve, ...structs],
    ['parseLines', `${steve}\n{"a": 1}`, ...structs],
    ['linesToJSON', `${steve}\n1`, ...structs],
    ['tokenize', steve, FLAG.POSITIONS],
    ['format', `${steve} "`, FLAG.TABS, 1],
  ];

  for (const [name, ...args] of calls) {
    const expected = freshAddon()[name](...args);
    let failures = 0;
    do {
      const addon = freshAddon();
      delete process.env.STEVE_FAILED;
      process.env.STEVE_FAIL_AT = `${++failures}`;
      try {
        // A cache that cannot grow is no reason to fail.
        assert.deepEqual(addon[name](...args), expected);
      } catch (error) {
        if (error.code !== 'ERR_STEVE_MEMORY') throw error;
      }
      delete process.env.STEVE_FAIL_AT;
      assert.deepEqual(addon[name](...args), expected);
    } while (process.env.STEVE_FAILED);
    console.log(failures - 1);
  }
}

describe('an allocation that fails', () => {
  it('ends in an exception, whichever it is, and the next call is unharmed', async function () {
    if (SANITIZED || !process.report.getReport().header.glibcVersionRuntime) this.skip();
    const library = path.join(scratchFolder(), 'allocator.so');
    const source = path.join(__dirname, '..', 'support', 'failing-allocator.c');
    execFileSync('cc', ['-shared', '-fPIC', '-o', library, source, '-ldl']);

    const env = { LD_PRELOAD: library };
    const { stdout, stderr } = await runNode(['-e', `(${failEachAllocation})()`], { env });
    assert.equal(stderr, '');
    assert.deepEqual(
      stdout
        .trim()
        .split('\n')
        .map((count) => count > 5),
      Array(8).fill(true),
    );
  }).timeout(120_000);
});
