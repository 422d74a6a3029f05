'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { readFixtures } = require('../support/fixtures');
const { scenario } = require('../support/steve');

const DEFINITIONS = fs.readFileSync(path.join(__dirname, '..', 'fixtures', 'forms.mu'), 'utf8');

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

scenario('query', {
  async 'knows what eval has defined'(rv) {
    assert.equal(await rv.eval(`${DEFINITIONS} twice(4)`), 8);
    assert.equal(await rv.query('twice(5)'), 10);
  },

  async 'gets each form'(rv) {
    for (const { form, source, value, error } of readFixtures('forms').slice(0, 86)) {
      if (error && !FULLER[form]) await assert.rejects(rv.query(source), { code: error }, form);
      else assert.deepEqual(steady(await rv.query(source)), steady(FULLER[form] ?? value), form);
    }
  },

  async 'gets every element, digit and backslash'(rv) {
    assert.deepEqual(await rv.query('upTo(1000)'), range(1000));
    assert.deepEqual(await rv.query('double[] {math.pi, double("5e-324")}'), [Math.PI, 5e-324]);
    assert.deepEqual(await rv.query('float[] {0.1, 16777216}'), [Math.fround(0.1), 2 ** 24]);
    assert.equal(await rv.query('"line\\\\n\\n\\\\"'), 'line\\n\n\\');
    assert.deepEqual(await rv.query('string[] {"a\\\\n", nil, "C:\\\\new\\\\"}'), [
      'a\\n',
      null,
      'C:\\new\\',
    ]);
  },

  async 'calls functions, and a void one exactly once'(rv) {
    const results = [rv.query('runs'), rv.call('bump'), rv.query('runs'), rv.call('twice', -4)];
    assert.deepEqual(await Promise.all(results), [0, null, 1, -8]);
  },

  async 'writes the values of a template as Mu'(rv) {
    assert.equal(await rv.query`${'a"\\\n'} + ${'b'}`, 'a"\\\nb');
  },

  async 'rejects with the real message'(rv) {
    const messages = {
      'throw exception("no such \\"node\\"")': 'no such "node"',
      'upTo(2)[5]': 'out of range',
      'nosuch(1)': /a name is unknown/,
      '1 +': /syntax error/,
    };
    for (const [code, message] of Object.entries(messages)) {
      await assert.rejects(rv.query(code), { code: 'ERR_STEVE_REMOTE', message });
    }
  },

  async 'gets values and exceptions from Python'(rv) {
    assert.deepEqual(await rv.python('[1.0, float("nan"), 2**63, {"a": None}]'), [
      1,
      NaN,
      2n ** 63n,
      { a: null },
    ]);
    const message = 'ZeroDivisionError: division by zero';
    await assert.rejects(rv.python('1/0'), { code: 'ERR_STEVE_REMOTE', message });
  },

  async subscribes(rv) {
    const heard = [];
    const unsubscribe = await rv.subscribe('frame-changed', (_, event) => heard.push(event));
    await rv.eval('setFrame(7)');
    await unsubscribe();
    assert.deepEqual(heard, ['frame-changed']);
  },
});
