'use strict';
// parse() builds values in batches, and toJSON() does not, so each checks the other.

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { parse, parseLines, toJSON } = require('steve-parse');
const { forAll, samples } = require('../support/properties');

const MAX_STRETCH_LENGTH = 150_000;
const repeats = fc.constantFrom(1, 1, 1, 2, 3, 30, 129, 513, 1025, 2049, 4097, 17_000);

/** Texts whose containers hold stretches of one item, repeated to around the size of a batch. */
function texts(scalars, containers) {
  const stretch = ([item, times]) =>
    Array(Math.min(times, Math.ceil(MAX_STRETCH_LENGTH / item.length))).fill(item);
  return fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(...scalars), tie('container')),
    container: fc
      .tuple(
        fc.constantFrom(...containers),
        fc.array(fc.tuple(tie('value'), repeats), { minLength: 1, maxLength: 3 }),
      )
      .map(([wrap, stretches]) => wrap(stretches.flatMap(stretch))),
  })).container;
}

const between = (open, close) => (items) => `${open}${items.join(', ')}${close}`;
const object = (key) => (items) => `{${items.map((item, i) => `"${key(i)}":${item}`)}}`;

const json = texts(
  [
    `"${'long'.repeat(70)}"`,
    `"${'я'.repeat(20)}"`,
    '"a name of some length"',
    '1',
    '-2.5',
    '"a"',
    '"é\\n"',
    'null',
    '[]',
    '{}',
    '[1,2]',
    '{"x":1,"y":[]}',
  ],
  [between('[', ']'), between('[', ']'), object((i) => `k${i}`), object((i) => `k${i % 3}`)],
);
const steve = texts(
  ['1', '1e+06.0', '"a"', 'nil', 'a.b', 'int[] {}', '<1, 2>', 'A {1, "x"}', '(1, "x")'],
  [between('[', ']'), between('(', ')'), between('int[] {', '}'), between('B {', '}')],
);

describe('building in batches', function () {
  this.timeout(240_000);

  it('gives what JSON.parse gives', () => {
    forAll(
      [json],
      (text) => assert.equal(JSON.stringify(parse(text)), JSON.stringify(JSON.parse(text))),
      150,
    );
  });

  it('gives what toJSON writes', () => {
    const check = (text, structs) => {
      assert.equal(
        JSON.stringify(parse(text, { structs })),
        JSON.stringify(JSON.parse(toJSON(text, { structs }))),
      );
    };
    forAll([steve, fc.constantFrom(undefined, { A: ['p', 'q'] })], check, 150);
  });

  it('tells apart short strings that recur, whatever they differ in', () => {
    const word = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '\n', '\0'), maxLength: 14 });
    const words = samples(word, 3000);
    const values = samples(fc.constantFrom(...words), 100_000);
    assert.deepEqual(parse(JSON.stringify(values)), values);
  });

  it('tells apart keys and strings that are not ASCII, wherever in a long string they are', () => {
    const word = fc.string({
      unit: fc.constantFrom('a', 'я', 'ю', '🎬', '\ud800', '\n'),
      maxLength: 4,
    });
    const key = fc.constantFrom(...samples(word, 6), 'я'.repeat(3000));
    const long = fc
      .tuple(word, fc.constantFrom(1, 1, 1, 10, 100, 5000))
      .map(([text, times]) => text.repeat(times));
    const { record } = fc.letrec((tie) => ({
      record: fc.dictionary(key, fc.oneof({ maxDepth: 2 }, long, tie('record')), {
        maxKeys: 2,
        noNullPrototype: true,
      }),
    }));
    const text = JSON.stringify(samples(record, 3000)).replaceAll('\\ud800', '\ud800');
    assert.deepEqual(parse(text), JSON.parse(text));
    assert.deepEqual(parse('(A {"ю"}, \'я\')', { structs: { A: ['имя'] } }), [
      { $type: 'A', имя: 'ю' },
      'я',
    ]);
  });

  it('makes plain objects of keys that never repeat, whatever they are called', () => {
    const members = (i) => `"key ${i}": 1, "__proto__": [], "7": 2, "toString": 3, "7": 4`;
    const text = `[${Array.from({ length: 200 }, (_, i) => `{${members(i)}}`)}, {${Array.from({ length: 20 }, (_, i) => members(i))}}]`;
    assert.deepEqual(parse(text), JSON.parse(text));
    assert.equal(JSON.stringify(parse(text)), JSON.stringify(JSON.parse(text)));
  });

  it('reads decimals of any length as JavaScript does', () => {
    const digits = fc.stringMatching(/^[0-9]{1,24}$/);
    const decimal = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
      fc
        .tuple(digits, fc.integer({ min: -330, max: 310 }))
        .map(([fraction, power]) => `0.${fraction}e${power}`),
    );
    const texts = samples(decimal, 20_000);
    assert.deepEqual(parse(`[${texts}]`, { dialect: 'json' }), texts.map(Number));
  });

  it('starts afresh when a text turns out to be a reply, after any number of batches', () => {
    for (const count of [1, 300, 5000, 40_000]) {
      const items = Array.from({ length: count }, (_, i) => [`word ${i % 7}`, 'x'.repeat(i % 300)]);
      assert.deepEqual(parse(`${JSON.stringify(items).slice(0, -1)}, nil]`), [...items, null]);
    }
    assert.equal(parse(`[${'['.repeat(100)}int${']'.repeat(100)}] => "text"`), 'text');
  });

  it('gives the same line by line, whichever dialect each line turns out to be', async () => {
    const short = fc.constantFrom('1', '1e+06.0', '[1, nil]', '"a"', '[[1], [2]]', '[<1>, "x"]');
    const lines = [...samples(short, 5000), ...samples(fc.oneof(json, steve, short), 20)];
    let count = 0;
    for await (const value of parseLines(lines.join('\n'))) {
      assert.equal(JSON.stringify(value), JSON.stringify(parse(lines[count++])));
    }
    assert.equal(count, lines.length);
  });
});
