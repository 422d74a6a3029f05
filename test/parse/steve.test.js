'use strict';

const assert = require('node:assert/strict');
const { parse, toJSON } = require('steve-parse');

const tag = ($type, ...$values) => ({ $type, $values });
const STEVE = { dialect: 'steve' };

describe("Steve's language", () => {
  it('reads blank text as null, except as JSON', () => {
    for (const text of ['', ' \r\n\t', '\ufeff', Buffer.alloc(0)]) {
      assert.equal(parse(text), null);
      assert.throws(() => parse(text, { dialect: 'json' }), { code: 'ERR_STEVE_SYNTAX' });
    }
  });

  it('takes every kind of type, with any white space', () => {
    const types = ['result', 'a.b', 'int&', 'float[2][]', 'vector float[3]', '(vector float[2])[]'];
    types.push(
      '[int]',
      '[[int][]][]',
      '(int,[a])[]',
      '(int;int,int)',
      '(;)',
      '(void;)[4,4]',
      'nil',
    );
    for (const type of types) {
      const spaced = type.replace(/[^\w. ]/g, ' \n$& ');
      assert.deepEqual([parse(`${type}=>1`), parse(`${spaced} => 1`)], [1, 1], type);
      if (!type.endsWith(']')) continue;
      assert.deepEqual(parse(`[${type}{1}, ${spaced} { 2 }, ${type} <3>]`), [[1], [2], [3]], type);
    }
  });

  it('tells lists and tuples of names from types', () => {
    assert.deepEqual(parse('(a, [b], (c, d)[] {})', STEVE), [tag('a'), [tag('b')], []]);
    assert.deepEqual(parse('[[a.b], [int][] {nil}]'), [[tag('a.b')], [null]]);
  });

  it('refuses what is not a value', () => {
    const texts = ['tru', 'hello', 'vector', '+42', '007', '1 2', '()', '<>', '(1,)', 'int =>'];
    texts.push('int => int => 1', 'float[] {1', '(1, null)', '"a\nb"', "'ab'", '1.5.0', '<#a b');
    for (const text of texts) {
      for (const options of [undefined, STEVE]) {
        assert.throws(() => parse(text, options), { code: 'ERR_STEVE_SYNTAX' }, text);
      }
    }
  });

  it('does not take a misspelling in JSON for a function', () => {
    assert.throws(() => parse('[1, tru]'), { code: 'ERR_STEVE_SYNTAX', column: 5 });
    assert.deepEqual(parse('[f] => [tru]'), [tag('tru')]);
  });

  it('makes BigInts from 2^53 on', () => {
    const text = '(9007199254740991, 9007199254740992, -9007199254740992, 9007199254740992.0)';
    assert.deepEqual(parse(text), [2 ** 53 - 1, 2n ** 53n, -(2n ** 53n), 2 ** 53]);
  });

  it("rejects with Steve's own words", () => {
    const message = 'ERROR: remote-eval: exception: "syntax error"\nERROR: remote-eval: \'1 +\'';
    assert.throws(() => parse(`${message}\n`), { code: 'ERR_STEVE_REMOTE', message });
  });

  it('builds long arrays of every make-up, across batches', () => {
    const kinds = [
      (i) => [`${i}`, i],
      (i) => [`"s${i % 7}"`, `s${i % 7}`],
      (i) => [`<${i}, 0.5>`, [i, 0.5]],
      (i) => [`("a", ${i})`, ['a', i]],
      (i) => [`A {${i}}`, tag('A', i)],
      (i) => [`B {<${i}>, nil}`, tag('B', [i], null)],
      (i) => [`int[] {${Array(i % 5).fill(1)}}`, Array(i % 5).fill(1)],
      () => ['inf.0', Infinity],
    ];
    for (const stretch of [1, 3, 129, 1024, 1025, 5000]) {
      const pairs = Array.from({ length: 10_000 }, (_, i) => kinds[Math.floor(i / stretch) % 8](i));
      const [inside, values] = [
        pairs.map(([text]) => text).join(', '),
        pairs.map(([, value]) => value),
      ];
      assert.deepEqual(parse(`object[] {${inside}}`), values);
      assert.deepEqual(parse(`Wide {${inside}}`), { $type: 'Wide', $values: values });
    }
  });
});

describe('dialects', () => {
  it("prefers JSON's strings where both fit", () => {
    assert.deepEqual(parse('["a\\\\b", "\\u00e9"]'), ['a\\b', 'é']);
    assert.deepEqual(parse('["a\\\\d", nil]'), ['a\\\\d', null]);
  });

  it('takes bare keys and 1. only in auto', () => {
    const text = '{ code:"abc123", null: 1., children: [{ name:"asb", weight:50 }] }';
    assert.deepEqual(parse(text), {
      code: 'abc123',
      null: 1,
      children: [{ name: 'asb', weight: 50 }],
    });
    for (const dialect of ['json', 'steve']) {
      assert.throws(() => parse(text, { dialect }), { code: 'ERR_STEVE_SYNTAX' });
      assert.throws(() => parse('1.', { dialect }), { code: 'ERR_STEVE_SYNTAX' });
    }
  });

  it('refuses an unknown dialect', () => {
    assert.throws(() => parse('1', { dialect: 'yaml' }), {
      name: 'TypeError',
      code: 'ERR_STEVE_ARGUMENT',
    });
  });
});

describe('the partial option', () => {
  const cases = [
    ['int[] {1, 2, ...truncated...}', [1, 2]],
    ['A[] {A {1}, A {...ad infinitum...}}', [tag('A', 1), null]],
    ['((1, 2), ( ...ad infinitum... ))', [[1, 2], null]],
    ['[S.Int {1}, S.Int...ad infinitum...]', [tag('S.Int', 1), null]],
    ['A {...ad infinitum..., 1}', tag('A', null, 1)],
  ];
  for (const [text, value] of cases) {
    it(text, () => {
      assert.throws(() => parse(text), { code: 'ERR_STEVE_INCOMPLETE', message: /partial/ });
      assert.deepEqual(parse(text, { partial: true }), value);
    });
  }
});

describe('the structs option', () => {
  const structs = { Shot: ['name', 'fps'], 'a.Odd': ['__proto__', '"é\\n'], Empty: [] };

  it('names the fields of the structs it knows', () => {
    const text = `Shot[] {${Array(50).fill('Shot {"a", Other {Shot {nil, <1, 2>}}}')}, Empty {}}`;
    const shot = (name, fps) => ({ $type: 'Shot', name, fps });
    const expected = [
      ...Array(50).fill(shot('a', tag('Other', shot(null, [1, 2])))),
      { $type: 'Empty' },
    ];
    assert.deepEqual(parse(text, { structs }), expected);
    assert.deepEqual(JSON.parse(toJSON(text, { structs })), expected);
  });

  it('treats field names as data', () => {
    const json = '{"$type":"a.Odd","__proto__":1,"\\"é\\\\n":2}';
    assert.deepEqual(parse('a.Odd {1, 2}', { structs }), JSON.parse(json));
    assert.equal(toJSON('a.Odd {1, 2}', { structs }), json);
    assert.deepEqual(parse('constructor {1}', { structs }), tag('constructor', 1));
  });

  it('refuses another number of fields', () => {
    for (const [text, found] of [
      ['Shot {1}', 1],
      ['Shot {1, 2, <3>, 4}', 4],
    ]) {
      const message = `Shot has ${found} fields, but structs names 2.`;
      assert.throws(() => parse(text, { structs }), {
        code: 'ERR_STEVE_STRUCT',
        message,
        column: 1,
      });
    }
  });

  it('refuses names that would lose a value', () => {
    for (const bad of [{ A: ['x', 'x'] }, { A: ['$type'] }, { A: 'x' }, { A: [1] }, new Map(), 3]) {
      assert.throws(() => parse('1', { structs: bad }), { code: 'ERR_STEVE_ARGUMENT' });
    }
  });
});
