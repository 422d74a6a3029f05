'use strict';
// Whatever goes wrong around a call, it ends in an exception, and the next call is unharmed.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { Worker } = require('node:worker_threads');
const { parse } = require('steve-parse');
const { ROOT, SANITIZED, inFreshProcess } = require('../support/processes');

const SAMPLE = `[${Array(40).fill('{"a":[1,2],"b":{"c":"x"}}')},[${Array(3000).fill('"s"')}],1${'0'.repeat(20)}]`;

/** The addon, with factories that a test can watch or break. */
function addonWith(wrap) {
  const factories = Object.entries(require('../../lib/parse/factories')).map(([name, factory]) => [
    name,
    typeof factory === 'function' ? (...args) => wrap(() => factory(...args)) : factory,
  ]);
  return require('node-gyp-build')(ROOT).bind(Object.fromEntries(factories));
}

describe('surviving', () => {
  it('a factory that throws, at each call in turn', () => {
    let callsLeft = 0;
    const addon = addonWith((call) => {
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
    assert.ok(failures > 40);
  });

  it('a factory that parses', () => {
    let inside = false;
    const addon = addonWith((call) => {
      const made = call();
      if (inside) return made;
      inside = true;
      assert.deepEqual(addon.parse('("é\\n", <3, 4>, A {"s"})', 0), [
        'é\n',
        [3, 4],
        { $type: 'A', $values: ['s'] },
      ]);
      inside = false;
      return made;
    });
    assert.deepEqual(addon.parse(SAMPLE, 0), JSON.parse(SAMPLE));
  });

  it('anything in flex or bison, which have no way to end the process', () => {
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

  it('comes back after a huge input', async () => {
    // The text fails at its end, so that there is no value for V8 to hold on to either.
    const work = ({ toJSON, parse }, round) => {
      globalThis.huge ??= Buffer.alloc(1e8, 'ab","\\né","').fill('[', 0, 1).fill('"', 1, 2);
      for (const read of [toJSON, parse]) {
        const input = globalThis.huge.subarray(0, round < 2 ? 10 : read === parse ? 6e6 : 1e8);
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
