'use strict';

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { parse, typed } = require('steve-parse');
const { restoreArgument, restoreResult, writeValue } = require('../../lib/remote/values');
const { forAll } = require('../support/properties');

const read = (value) => parse(writeValue(value), { dialect: 'json', bigint: true });

describe('values as JSON', () => {
  it('come back as they were, packed or not', () => {
    const long = (item) => fc.array(item, { minLength: 60, maxLength: 70 });
    const numbers = [fc.integer(), fc.maxSafeInteger(), fc.float(), fc.double()];
    const big = fc.bigInt({ min: 2n ** 53n, max: 2n ** 70n });
    const leaf = fc.oneof(...numbers, ...numbers.map(long), big, fc.string(), fc.boolean());
    forAll([fc.array(leaf), leaf], (items, member) => {
      const value = { items, member, nothing: null };
      assert.deepEqual(restoreResult(read(value)), value);
    });
  });

  it('keep the kind of a typed array, and an explicit type, for an argument', () => {
    const value = [Int16Array.of(9, -1).subarray(1), Buffer.of(1), typed([NaN], 'half[]')];
    assert.deepEqual(restoreArgument(read(value)), value);
  });

  it('leave alone an object that only looks like a stand-in', () => {
    const value = [{ $float: 'many' }, { $float: 'NaN', more: 1 }];
    assert.deepEqual(restoreResult(read(value)), value);
  });

  it('refuse what would arrive changed', () => {
    for (const value of [[undefined], new Map(), new Date(), () => {}, Symbol()])
      assert.throws(() => writeValue(value), { code: 'ERR_STEVE_VALUE' });
    assert.throws(() => writeValue(Promise.resolve()), /await/);
    const cycle = [];
    cycle.push(cycle);
    assert.throws(() => writeValue(cycle), { code: 'ERR_STEVE_LIMIT' });
  });

  it('refuse a packed array that is not one', () => {
    for (const [$packed, $base64] of [
      ['float32', 'AAA='],
      ['long', ''],
      ['int8', '?'],
    ])
      assert.throws(() => restoreArgument({ $packed, $base64 }), { code: 'ERR_STEVE_ARGUMENT' });
  });
});
