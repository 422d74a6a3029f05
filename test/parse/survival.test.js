'use strict';
// Whatever goes wrong around a call, it ends in an exception, and the next call is unharmed.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { Worker } = require('node:worker_threads');
const { parse, validate } = require('steve-parse');
const { FLAG } = require('../../lib/parse/options');
const { freshAddon } = require('../support/addon');
const { ROOT, itOnPosix } = require('../support/processes');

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
