'use strict';
// The parser keeps nothing that grows with what it has read.

const assert = require('node:assert/strict');
const { SANITIZED, inFreshProcess } = require('../support/processes');

// Without these, V8's young generation and its threads' malloc arenas vary by MBs from run to run.
const STEADY_V8 = ['--min-semi-space-size=4', '--max-semi-space-size=4', '--single-threaded'];

/** How many MB the process grows by, from the second round of `work` to the last. */
function growth(work, rounds) {
  const measure = async (work, rounds) => {
    const sizes = [];
    for (let round = 0; round < rounds; round++) {
      await work(require('steve-parse'), round);
      for (let i = 0; i < 3; i++) {
        await require('node:timers/promises').setTimeout(20);
        globalThis.gc(); // given any argument, newer V8s collect only the young generation
      }
      sizes.push(process.memoryUsage.rss() / 2 ** 20);
    }
    return sizes.at(-1) - sizes[1];
  };
  return inFreshProcess(`() => (${measure})(${work}, ${rounds})`, ['--expose-gc', ...STEADY_V8]);
}

function assertBelow(measured, limit) {
  assert.ok(measured < limit, `${measured} is not below ${limit}`);
}

describe('memory', function () {
  this.timeout(180_000);
  before(function () {
    if (SANITIZED) this.skip();
  });

  it('stays level over a million failing parses', async () => {
    const work = ({ validate, parse }) => {
      Error.stackTraceLimit = 0;
      for (let i = 0; i < 100_000; i++) {
        try {
          parse(`[{"a": "x${i}"}, [1, 2], `);
        } catch {
          if (i % 1000 === 0) validate('['.repeat(20_000));
        }
      }
    };
    assertBelow(await growth(work, 10), 10);
  });

  it('stays level over a million objects with distinct keys', async () => {
    const work = ({ parse }, round) => {
      for (let i = 0; i < 100_000; i++) parse(`{"key ${round} ${i}": 1}`);
      for (let i = 0; i < 60_000; i++) parse(`{"recurring ${round} ${Math.floor(i / 30)}": 1}`);
    };
    assertBelow(await growth(work, 10), 15);
  });

  it('is not held by a short string that is kept from a long text', async () => {
    const work = ({ parse }) => {
      const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed);
      const keep = (word) => parse(JSON.stringify(Array(1000).fill(word.repeat(10))))[500];
      const keepMany = () => Array.from({ length: 1000 }, (_, i) => keep(i % 2 ? 'abc' : 'да\n'));
      keepMany();
      const before = heap();
      const kept = keepMany();
      return (heap() - before) / kept.length;
    };
    assertBelow(await inFreshProcess(work, ['--expose-gc']), 1300);
  });

  it('comes back after a huge input', async () => {
    // V8 keeps the pages of values that it has freed. So both texts fail at their end, and the one
    // for parse has no value before that.
    const work = ({ toJSON, parse }, round) => {
      globalThis.huge ??= [
        [toJSON, Buffer.alloc(1e8, 'ab","\\né","').fill('[', 0, 1).fill('"', 1, 2)],
        [parse, Buffer.alloc(1e8, 'ab\\né').fill('"', 0, 1)],
      ];
      for (const [read, text] of globalThis.huge) {
        const input = text.subarray(0, round < 2 ? 10 : 1e8);
        require('node:assert').throws(() => read(input), { code: 'ERR_STEVE_SYNTAX' });
      }
    };
    assertBelow(await growth(work, 3), 20);
  });

  it('comes back from terminated workers', async () => {
    const work = async () => {
      const { Worker } = require('node:worker_threads');
      const source = `const { toJSON } = require('steve-parse');
        toJSON(Buffer.alloc(3.9e6, '"').fill('a', 1, 3.9e6 - 1), { bytes: true });
        require('node:worker_threads').parentPort.postMessage(0);
        for (;;) toJSON('1');`;
      for (let i = 0; i < 5; i++) {
        const worker = new Worker(source, { eval: true });
        await new Promise((resolve) => worker.on('message', resolve));
        await worker.terminate();
      }
    };
    // Each worker's context holds about 8 MB, and 30 come after the first measurement.
    assertBelow(await growth(work, 8), 60);
  });
});
