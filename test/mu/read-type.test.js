'use strict';

const assert = require('node:assert/strict');
const { stringify } = require('steve-parse');
const { readType } = require('../../lib/mu/read-type');
const { readFixtures } = require('../support/fixtures');

/** `kind(parts)`, with the name of a type that has no parts. */
function outline({ kind, name, parts, length }) {
  return `${kind}${length ?? ''}(${parts.length ? parts.map(outline).join(' ') : name})`;
}

describe('readType', () => {
  const cases = [
    ['int', 'scalar(int)'],
    ['qt.QWidget', 'named(qt.QWidget)'],
    ['constructor', 'named(constructor)'],
    ['SourceMediaInfo[]', 'array(named(SourceMediaInfo))'],
    ['float[4,4][]', 'array(array16(scalar(float)))'],
    ['float[,]', 'array(scalar(float))'],
    ['[(string,byte[])]', 'list(tuple2(scalar(string) array(scalar(byte))))'],
    ['(vector float[2])[]', 'array(vector2(scalar(float)))'],
    ['vector float[3][]', 'array(vector3(scalar(float)))', '(vector float[3])[]'],
    ['(void;Event)', 'function(named(void) named(Event))'],
    ['(;)', 'function(named(void))', '(void;)'],
    ['(int;[int],(bool;))', 'function(scalar(int) list(scalar(int)) function(scalar(bool)))'],
    ['int[]&', 'reference(array(scalar(int)))'],
    ["(?;?list,['a])", "function(named(?) named(?list) list(named('a)))"],
    [' ( int , float [ 2 ] ) ', 'tuple2(scalar(int) array2(scalar(float)))', '(int,float[2])'],
  ];
  for (const [text, expected, name = text] of cases) {
    it(`reads ${text}`, () => {
      assert.equal(outline(readType(text)), expected);
      assert.equal(readType(text).name, name);
    });
  }

  it("reads every type in the player's signatures", () => {
    const signatures = readFixtures('player-signatures');
    assert.equal(signatures.length, 417);
    for (const { returns, parameters } of signatures) {
      for (const text of [returns, ...parameters.map(({ type }) => type)]) {
        assert.equal(readType(text).name, text);
      }
    }
  });

  it('gives one frozen tree for a text', () => {
    assert.equal(readType('[Shot]'), readType('[Shot]'));
    assert.throws(() => readType('[Shot]').parts.pop(), TypeError);
  });

  it('refuses what is no type', () => {
    for (const text of ['', '()', 'int[', '[int,int]', 'int => 1', 'int[] {}', '"int"', '3', 3]) {
      assert.throws(() => readType(text), { code: 'ERR_STEVE_ARGUMENT' }, `${text}`);
    }
  });

  it('refuses a type nested too deeply', () => {
    const lists = (depth) => `${'['.repeat(depth)}int${']'.repeat(depth)}`;
    assert.equal(readType(lists(100)).kind, 'list');
    for (const text of [lists(101), lists(20_000), `int${'[]'.repeat(101)}`]) {
      assert.throws(() => readType(text), { code: 'ERR_STEVE_LIMIT' });
    }
  });

  it('reads more types than stringify writes', () => {
    for (const type of [
      'Shot[]',
      '(void;Event)',
      'int&',
      'float[,]',
      'int[010]',
      'vector float[5]',
    ]) {
      assert.equal(readType(type).name, type);
      assert.throws(() => stringify([], type), { code: 'ERR_STEVE_ARGUMENT' }, type);
    }
  });
});
