'use strict';
// The addon's guards against its own JavaScript going wrong, which no input can reach.

const assert = require('node:assert/strict');
const factories = require('../../lib/parse/factories');
const { FLAG } = require('../../lib/parse/options');
const { freshAddon } = require('../support/addon');
const { ROOT } = require('../support/processes');

/** Calls with each factory call failing in turn, and gives the first result and how many failed. */
function pastBrokenFactories(call) {
  let callsLeft = 0;
  const addon = freshAddon((factory) => {
    if (callsLeft-- === 0) throw new Error('broken factory');
    return factory();
  });
  for (let failures = 0; ; failures++) {
    callsLeft = failures;
    try {
      return [call(addon), failures];
    } catch (error) {
      assert.equal(error.message, 'broken factory');
    }
  }
}

describe('the addon', () => {
  it('does not start on factories that are incomplete', () => {
    const { bind } = require('node-gyp-build')(ROOT);
    for (const bad of [
      { ...factories, error: undefined },
      { ...factories, shared: {} },
      { ...factories, shared: new ArrayBuffer(8) },
    ]) {
      assert.throws(() => bind(bad), /could not start/);
    }
    assert.throws(() => bind(undefined), TypeError);
  });

  it('gives no result for arguments of the wrong type, and is unharmed', () => {
    const addon = freshAddon();
    assert.equal(addon.toJSON('1', 'flags'), undefined);
    for (const call of [
      () => addon.toJSON(1, 0),
      () => addon.toJSON('1', FLAG.BYTES_IN),
      () => addon.format('1', 0, 'indent'),
      () => addon.joinNumbers(',', 0, [1]),
      () => addon.joinNumbers(',', 0, Float32Array.of(1)),
    ]) {
      assert.throws(call, { code: /^ERR_STEVE_/ });
    }
    assert.equal(addon.toJSON('(1, 2)', 0), '[1,2]');
  });

  it('survives a factory that throws between lines, rows or keys', () => {
    const wide = Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`key ${i}`, i]));
    const lines = [
      Array(20_000).fill([1, 2]),
      ...Array(20_000).fill(1),
      ...Array(30).fill(wide),
      ...Array(60).fill({ ['long'.repeat(3000)]: 1 }),
      'x'.repeat(2 ** 24),
    ];
    const text = Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n'));
    const [[values], failures] = pastBrokenFactories((addon) =>
      addon.parseLines(text, FLAG.BYTES_IN),
    );
    assert.deepEqual(values, lines);
    assert.ok(failures > 5);
  });
});
