'use strict';
// The program that made a recording with 0.1.0 gets the results that 0.1.0 gave it.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { typed } = require('steve-parse');
const { NAMES, runProgram } = require('../fixtures/format-1/programs');
const { bridgeTo } = require('../support/mock-steve');
const { ROOT, run, scratchFolder } = require('../support/processes');
const { PYTHON } = require('../support/pytest');
const { bridgeToReplay, replayAndBridge, replayOf } = require('../support/replay');
const { brokerFor } = require('../support/rpc-client');

const fixture = (name) => path.join(ROOT, 'test', 'fixtures', 'format-1', name);
const resultsOf = (name) =>
  fs
    .readFileSync(fixture(`${name}.results.txt`), 'utf8')
    .trim()
    .split('\n');

describe('format 1', () => {
  for (const name of NAMES) {
    it(`gives the program "${name}" the same results`, async () => {
      const rv = await bridgeToReplay(fixture(`${name}.jsonl`));
      assert.deepEqual(await runProgram(name, rv, typed), resultsOf(name));
    });
  }

  it('gives a Python program the same results', async () => {
    const { address } = await brokerFor(await replayOf(fixture('broker.jsonl')));
    const env = { PYTHONPATH: path.join(ROOT, 'clients'), LD_PRELOAD: '' };
    const { stdout, stderr } = await run(PYTHON, ['-B', fixture('program.py'), address], {
      env,
    });
    // The client words its messages for Python.
    const expected = resultsOf('broker').map((line) => line.replace('get null', 'get None'));
    assert.deepEqual([stderr, stdout.trim().split('\n')], ['', expected]);
  });

  it("leaves a dict of Python's alone that looks like a later stand-in", async () => {
    const own = [{ $base64: 'AA==' }, { $$float: 'NaN' }];
    const lines = fs.readFileSync(fixture('broker.jsonl'), 'utf8').trim().split('\n');
    const line = lines
      .map((each) => JSON.parse(each))
      .find(({ event }) => event === 'remote-pyeval');
    const request = line.request.replace(/eval\(".*/s, 'eval("own"))');
    const file = path.join(scratchFolder(), 'own.jsonl');
    fs.writeFileSync(file, `${JSON.stringify({ ...line, request, reply: JSON.stringify(own) })}\n`);
    const rv = await bridgeTo(await replayOf(file));
    assert.deepEqual(await rv.python('own'), own);
  });

  it('gives each connection the answers to a request in turn, whatever came between', async () => {
    const steve = await replayOf(fixture('calls.jsonl'));
    for (const rv of [await bridgeTo(steve), await bridgeTo(steve)]) {
      await rv.call('setFrame', 30);
      const frames = await Promise.all(Array.from({ length: 5 }, () => rv.commands.frame()));
      assert.deepEqual(frames, [1, 10, 20, 30, 30]);
    }
  });

  it('can be strict, and is then used up by its program', async () => {
    for (const name of ['calls', 'queries', 'others']) {
      const [steve, rv] = await replayAndBridge(fixture(`${name}.jsonl`), { strict: true });
      assert.deepEqual(await runProgram(name, rv, typed), resultsOf(name));
      steve.verify();
    }
  });

  it('answers nothing that means something else', async () => {
    const rv = await bridgeToReplay(fixture('queries.jsonl'));
    for (const ask of [
      () => rv.query('1 << 40'),
      () => rv.query('"a; }"'),
      () => rv.query('let y = 3; { y; y }'),
      () => rv.query('fps()', { variables: { fps: 1 } }),
      () => rv.query`nodesOfType(${'RVColor'})`,
      () => rv.call('fps', { $type: 'Shot' }),
      () => rv.eval('fps()'),
      () => rv.python('fps()'),
    ]) {
      await assert.rejects(ask, { code: 'ERR_STEVE_REMOTE', message: /the recording has no/ });
    }
  });
});
