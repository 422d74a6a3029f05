'use strict';

const assert = require('node:assert/strict');
const { typed } = require('steve-parse');
const { scenario } = require('../support/steve');

const NODE = 'sourceGroup000001_source';
const named = (property) => `${NODE}.tool.${property}`;

scenario('properties', {
  async 'are created with the type that their values have, or the one given'(rv) {
    const { FloatType, IntType, StringType, HalfType, ByteType } = rv.commands;
    const cases = [
      ['ints', [1, 2], {}, IntType, [1, 2]],
      ['floats', [1, 0.1], {}, FloatType, [1, Math.fround(0.1)]],
      ['whole', [1, 2], { type: 'float' }, FloatType, [1, 2]],
      ['typed', typed([1], 'float[]'), {}, FloatType, [1]],
      ['one', 'C:\\new', {}, StringType, ['C:\\new']],
      ['halves', [0.1], { type: 'half' }, HalfType, [0.0999755859375]],
      ['bytes', Uint8Array.of(0, 200), {}, ByteType, [0, 200]],
      ['none', [], { type: 'string' }, StringType, []],
    ];
    for (const [property, values, options, type, expected] of cases) {
      await rv.properties.set(named(property), values, options);
      assert.equal((await rv.commands.propertyInfo(named(property))).type, type, property);
      assert.deepEqual(await rv.properties.get(named(property)), expected, property);
    }
  },

  async 'keep their type and width, and are resized'(rv) {
    const rows = [
      [0, 0.5],
      [1, 2],
    ];
    await rv.properties.set(named('points'), rows);
    await rv.properties.set(named('points'), [1, 2, 3, 4, 5, 6]);
    const { type, size, dimensions } = await rv.commands.propertyInfo(named('points'));
    assert.deepEqual([type, size, dimensions[0]], [rv.commands.FloatType, 3, 2]);
  },

  async 'are left alone, or not created, when the values do not fit'(rv) {
    const mistakes = [
      ['points', [1, 2, 3], {}, /width of 2/],
      ['points', [1, 2], { type: 'int' }, /exists, of type float and width 2/],
      ['ints', [1.5], {}, /whole number/],
      ['new', [1, 'a'], {}, /values\[1\]/],
      ['new', ['a', null], {}, /null/],
      ['new', [], {}, /needs a type/],
      ['new', [1], { type: 'long' }, /type must be/],
      ['new', [1], { width: 0 }, /width must be/],
      ['new', [1, 2], { type: 'half', width: 2 }, /width must be 1/],
      ['new', [['a', 'b']], {}, /width must be 1/],
    ];
    for (const [property, values, options, message] of mistakes) {
      const setting = rv.properties.set(named(property), values, options);
      await assert.rejects(setting, { name: 'TypeError', message });
    }
    assert.deepEqual(await rv.properties.get(named('points')), [1, 2, 3, 4, 5, 6]);
    assert.equal(await rv.commands.propertyExists(named('new')), false);
  },

  async 'say which one is missing'(rv) {
    const missing = { code: 'ERR_STEVE_REMOTE', message: /typo\.a\.b/ };
    await assert.rejects(rv.properties.get('typo.a.b'), missing);
    await assert.rejects(rv.properties.set('typo.a.b', [1]), missing);
  },

  async 'are dumped by node'(rv) {
    const dump = await rv.properties.dump(NODE);
    assert.deepEqual(Object.keys(dump), await rv.commands.properties(NODE));
    assert.deepEqual(dump[named('one')], ['C:\\new']);
  },
});
