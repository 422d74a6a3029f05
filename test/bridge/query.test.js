'use strict';
// fixtures/session.jsonl is what the real interpreter answered to exactly these requests.

const assert = require('node:assert/strict');
const { replay } = require('steve-parse/bridge');
const { installCode } = require('../../lib/bridge/remote/modules');
const { splitQuery } = require('../../lib/mu/source');
const { fixturePath, readFixtures } = require('../support/fixtures');
const { bridgeTo } = require('../support/mock-steve');
const { afterTest } = require('../support/processes');

const range = (length) => Array.from({ length }, (_, i) => i);
const cut = { $type: 'edit.Cut', at: 7 };

// The forms of which query() gets more than the printer shows.
const FULLER = {
  'float rounded to six digits': Math.fround(123456.7),
  'fraction and exponent with .0 appended': 1234567,
  'small exponent': Math.fround(0.00001),
  'largest float': 2 ** 128 - 2 ** 104,
  double: Math.PI,
  struct: { $type: 'Shot', name: 'sh010', fps: 24, range: [1, 9] },
  'array of structs': [{ $type: 'Shot', name: 'a', fps: 25, range: null }, null],
  'derived class': { $type: 'Take', name: 'a', fps: 25, range: null, take: 2 },
  'qualified struct': cut,
  'mixed objects': [cut, [1, 2], 's'],
  'truncated array': range(100),
};

/** Addresses and the numbers in a lambda's name differ from run to run. */
function steady(value) {
  const unique = /0x[0-9a-f]+|(__[0-9a-f]+\.)?__lambda[0-9a-f]+/g;
  if (Array.isArray(value)) return value.map(steady);
  if (value?.$values) return { ...value, $values: steady(value.$values) };
  return typeof value === 'string' ? value.replace(unique, '') : value;
}

describe('query, on answers of the real interpreter', () => {
  let bridge;
  beforeEach(async () => {
    const steve = await replay(fixturePath('session'));
    afterTest(() => steve.close());
    bridge = await bridgeTo(steve);
  });

  it('installs the very helpers that the interpreter ran', () => {
    const requests = readFixtures('session').map(({ request }) => request);
    for (const helper of ['query', 'events'])
      assert.ok(requests.includes(installCode(helper)), helper);
  });

  it('gets each form', async () => {
    for (const { form, source, value, error } of readFixtures('forms').slice(0, 86)) {
      if (error && !FULLER[form]) await assert.rejects(bridge.query(source), { code: error }, form);
      else
        assert.deepEqual(steady(await bridge.query(source)), steady(FULLER[form] ?? value), form);
    }
  });

  it('gets every element, digit and backslash', async () => {
    assert.deepEqual(await bridge.query('upTo(1000)'), range(1000));
    assert.deepEqual(await bridge.query('double[] {math.pi, double("5e-324")}'), [Math.PI, 5e-324]);
    assert.deepEqual(await bridge.query('float[] {0.1, 16777216}'), [Math.fround(0.1), 2 ** 24]);
    assert.equal(await bridge.query('"line\\\\n\\n\\\\"'), 'line\\n\n\\');
    assert.deepEqual(await bridge.query('string[] {"a\\\\n", nil, "C:\\\\new\\\\"}'), [
      'a\\n',
      null,
      'C:\\new\\',
    ]);
  });

  it('calls functions, and a void one exactly once', async () => {
    const results = [
      bridge.query('runs'),
      bridge.call('bump'),
      bridge.query('runs'),
      bridge.call('twice', -4),
    ];
    assert.deepEqual(await Promise.all(results), [0, null, 1, -8]);
  });

  it('writes the values of a template as Mu', async () => {
    assert.equal(await bridge.query`${'a"\\\n'} + ${'b'}`, 'a"\\\nb');
  });

  it('rejects with the real message', async () => {
    const messages = {
      'throw exception("no such \\"node\\"")': 'no such "node"',
      'upTo(2)[5]': 'out of range',
      'nosuch(1)': /a name is unknown/,
      '1 +': /syntax error/,
    };
    for (const [code, message] of Object.entries(messages)) {
      await assert.rejects(bridge.query(code), { code: 'ERR_STEVE_REMOTE', message });
    }
  });

  it('gets values and exceptions from Python', async () => {
    assert.deepEqual(await bridge.python('[1.0, float("nan"), 2**63, {"a": None}]'), [
      1,
      NaN,
      2n ** 63n,
      { a: null },
    ]);
    const message = 'ZeroDivisionError: division by zero';
    await assert.rejects(bridge.python('1/0'), { code: 'ERR_STEVE_REMOTE', message });
  });

  it('subscribes', async () => {
    const heard = [];
    const unsubscribe = await bridge.subscribe('frame-changed', (_, event) => heard.push(event));
    await bridge.eval('setFrame(7)');
    await unsubscribe();
    assert.deepEqual(heard, ['frame-changed']);
  });
});

describe('the last expression of a query', () => {
  const cases = {
    'f(";") ; // done': ['', 'f(";")'],
    "a(); /* ; */ ';'": ['a();', "';'"],
    'for (int i=0;i<2;i++) {bump();} runs': ['for (int i=0;i<2;i++) {bump();}', 'runs'],
    'if (true) 1; else 2;': ['', 'if (true) 1; else 2'],
    'if (a) then b else int[] {1}.size()': ['', 'if (a) then b else int[] {1}.size()'],
    '{ let v = 0.1; v; }': ['\n let v = 0.1;', 'v'],
    'int i = 3': ['int i = 3;', 'i'],
    'runs == 5': ['', 'runs == 5'],
  };
  for (const [code, parts] of Object.entries(cases)) {
    it(code, () => assert.deepEqual(splitQuery(code), parts));
  }

  it('may be inside 16 blocks and no more', () => {
    const inBlocks = (count) => `${'{'.repeat(count)}1${'}'.repeat(count)}`;
    assert.equal(splitQuery(inBlocks(16))[1], '1');
    for (const count of [17, 5000])
      assert.throws(() => splitQuery(inBlocks(count)), { code: 'ERR_STEVE_LIMIT' });
  });
});
