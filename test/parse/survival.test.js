'use strict';
// Whatever goes wrong around a call, it ends in an exception, and the next call is unharmed.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { Worker } = require('node:worker_threads');
const { parse, validate } = require('steve-parse');
const { FLAG } = require('../../lib/parse/options');
const { freshAddon } = require('../support/addon');
const { ROOT, SANITIZED, inFreshProcess, itOnPosix } = require('../support/processes');

const RECORDS = Array(40).fill('{"a":[1,2],"b":{"c":"x"}}');
const SAMPLE = `[${RECORDS},[${Array(40_000).fill('"s"')}],${'['.repeat(80)}${']'.repeat(80)}]`;

describe('surviving', () => {
  it('a factory that throws, at each call in turn', () => {
    let callsLeft = 0;
    const addon = freshAddon((call) => {
      if (callsLeft-- === 0) throw new Error('broken factory');
      return call();
    });
    let failures = 0;
    for (; ; failures++) {
      callsLeft = failures;
      try {
        assert.deepEqual(addon.parse(SAMPLE, 0), JSON.parse(SAMPLE));
        break;
      } catch (error) {
        assert.equal(error.message, 'broken factory');
      }
    }
    assert.ok(failures > 20);
  });

  it('a stack trace hook that parses, while an error is being made', () => {
    const { prepareStackTrace } = Error;
    Error.prepareStackTrace = () => parse('("é\\n", <3, 4>)');
    try {
      const { stack, excerpt } = validate('[1, "é" 2]');
      assert.deepEqual([stack, excerpt], [['é\n', [3, 4]], '[1, "é" 2]\n--------^']);
    } finally {
      Error.prepareStackTrace = prepareStackTrace;
    }
  });

  it('a factory that parses, which is refused', () => {
    let inside = false;
    const addon = freshAddon((call) => {
      if (!inside) {
        inside = true;
        assert.throws(() => addon.parse('[1]', 0), { code: 'ERR_STEVE_MEMORY' });
        assert.equal(addon.toJSON('("é\\n", <3, 4>)', 0), '["é\\n",[3,4]]');
        inside = false;
      }
      return call();
    });
    assert.deepEqual(addon.parse(Buffer.from(SAMPLE), FLAG.BYTES_IN), JSON.parse(SAMPLE));
  });

  itOnPosix('anything in flex or bison, which have no way to end the process', () => {
    const binary = require('node:fs').readFileSync(require('node-gyp-build').path(ROOT));
    for (const name of ['exit', '_exit', 'abort']) assert.ok(!binary.includes(`\0${name}\0`), name);
    assert.ok(binary.includes('napi_call_function\0'));
  });

  it('a stack that is nearly full', () => {
    let overflows = 0;
    function descend() {
      try {
        return descend();
      } catch (error) {
        assert.ok(error instanceof RangeError);
        overflows++;
        return parse(SAMPLE);
      }
    }
    assert.deepEqual(descend(), JSON.parse(SAMPLE));
    assert.ok(overflows > 1);
  });

  it('workers that parse at once, and are terminated as they do', async () => {
    const source = `
      const { parentPort, workerData } = require('node:worker_threads');
      const { parse } = require(${JSON.stringify(ROOT)});
      parentPort.postMessage(parse(workerData));
      for (;;) parse(workerData);`;
    const workers = Array.from(
      { length: 4 },
      () => new Worker(source, { eval: true, workerData: SAMPLE }),
    );
    const messages = await Promise.all(workers.map((worker) => once(worker, 'message')));
    await Promise.all(workers.map((worker) => worker.terminate()));
    assert.deepEqual([...messages.flat(), parse(SAMPLE)], Array(5).fill(JSON.parse(SAMPLE)));
  });
});

describe('memory', function () {
  this.timeout(180_000);
  before(function () {
    if (SANITIZED) this.skip();
  });

  /** How many MB the process grows by, from the second round of `work` to the last. */
  function growth(work, rounds) {
    const measure = async (work, rounds) => {
      const sizes = [];
      for (let round = 0; round < rounds; round++) {
        await work(require('steve-parse'), round);
        for (let i = 0; i < 3; i++)
          await new Promise((resolve) => setTimeout(resolve, 20)).then(globalThis.gc);
        sizes.push(process.memoryUsage.rss() / 2 ** 20);
      }
      return sizes.at(-1) - sizes[1];
    };
    return inFreshProcess(`() => (${measure})(${work}, ${rounds})`, [
      '--expose-gc',
      '--min-semi-space-size=4',
      '--max-semi-space-size=4',
    ]);
  }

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
    assert.ok((await growth(work, 10)) < 10);
  });

  it('stays level over a million objects with distinct keys', async () => {
    const work = ({ parse }, round) => {
      for (let i = 0; i < 100_000; i++) parse(`{"key ${round} ${i}": 1}`);
      for (let i = 0; i < 60_000; i++) parse(`{"recurring ${round} ${Math.floor(i / 30)}": 1}`);
    };
    assert.ok((await growth(work, 10)) < 15);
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
    assert.ok((await inFreshProcess(work, ['--expose-gc'])) < 1300);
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
    assert.ok((await growth(work, 3)) < 20);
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
    assert.ok((await growth(work, 8)) < 60);
  });
});
