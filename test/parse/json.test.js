'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const fc = require('fast-check');
const { parse, validate } = require('steve-parse');
const { inFreshProcess } = require('../support/processes');
const { anyUnits, damaged, forAll, jsonText, outcome } = require('../support/properties');

const JSON_ONLY = { dialect: 'json' };

// A bare number or list may be a reply too, whose integers stay exact: see ambiguity.test.js.
function assertNumbersLikeJSON(text) {
  assert.deepEqual(parse(text, JSON_ONLY), JSON.parse(text));
  assertLikeJSON(`[${text}, null]`);
}

function assertLikeJSON(text) {
  const expected = JSON.parse(text);
  for (const value of [parse(text), parse(text, JSON_ONLY)]) {
    assert.deepEqual(value, expected);
    assert.equal(JSON.stringify(value), JSON.stringify(expected), 'key order');
  }
}

// Once, and often enough for a factory to be compiled.
function assertLikeJSONWhenRepeated(text) {
  assertLikeJSON(text);
  assertLikeJSON(`[${Array(1000).fill(text)}]`);
  assertLikeJSON(text);
}

describe('JSON', () => {
  it('keeps __proto__ as an own key', () => {
    for (const key of ['__proto__', '\\u005f_proto__']) {
      assertLikeJSONWhenRepeated(`{"${key}":{"x":1}}`);
      assertLikeJSONWhenRepeated(`{"${key}":null,"a":1,"${key}":2}`);
    }
    assert.deepEqual(Object.keys(parse('{__proto__: {"x": 1}}')), ['__proto__']);
    assert.equal({}.x, undefined);
  });

  it('lets the last duplicate win, in the place of the first', () => {
    assertLikeJSONWhenRepeated('{"a":0,"constructor":1,"a":2,"2":0,"1":0,"toString":3}');
  });

  it('never runs a key as code', () => {
    const keys = [
      '"]});throw 1;//',
      '\\',
      '\u2028',
      '${1}',
      '`',
      '\0',
      '',
      '*/',
      '\ud800',
      '1e3',
      '-0',
    ];
    for (const key of keys) assertLikeJSONWhenRepeated(JSON.stringify({ [key]: 1, z: 2 }));
  });

  it('does not mix up keys that differ only in the middle', () => {
    const objects = Array.from({ length: 4000 }, (_, i) => ({ [`prefix--${i % 30}x--suffix`]: i }));
    assertLikeJSON(JSON.stringify(objects));
  });

  it('copes with more recurring shapes than it keeps', () => {
    const text = JSON.stringify(
      Array.from({ length: 90_000 }, (_, i) => ({ [`k${i % 1500}`]: i })),
    );
    assertLikeJSON(text);
  });

  it('builds large objects, and keeps what it has built across handle scopes', () => {
    const row = (i) => [`key ${i}`, i % 3 ? `text ${i}` : { inner: [i, `${i}`, {}, []] }];
    const large = Object.fromEntries(Array.from({ length: 60_000 }, (_, i) => row(i)));
    assertLikeJSON(JSON.stringify(['first', { waiting: 'here', large, after: true }, large]));
  });

  it('decodes escapes once', () => {
    assert.equal(parse('"x\\\\new\\u0041"'), 'x\\newA');
  });

  it('keeps lone surrogates, escaped or raw', () => {
    for (const inside of ['\\ud800', '\ud800', '\udc00\ud800', '\ud83d\\ude00', '\\ud83d\ude00']) {
      assertLikeJSON(`"${inside}"`);
    }
  });

  it('keeps characters that straddle the pieces in which a string is read', () => {
    for (let length = 8185; length < 8195; length++) assertLikeJSON(`"${'a'.repeat(length)}😀é😀"`);
  });

  it('skips a byte order mark', () => {
    assert.deepEqual([parse('\ufeff1'), parse(Buffer.from('\ufeff1'), JSON_ONLY)], [1, 1]);
  });

  it('keeps a string of 10 MB', () => {
    for (const piece of ['abcde', '\\n\\"', 'é😀']) assertLikeJSON(`"${piece.repeat(2e6)}"`);
  });

  it('has the edge cases of numbers', () => {
    const texts = [
      '-0',
      '[-0,0]',
      '1e999',
      '-1e-999',
      '5e-324',
      '2.4703282292062328e-324',
      '0e99999',
    ];
    texts.push(
      '9007199254740993',
      `1${'0'.repeat(400)}e-400`,
      `9007199254740993.${'0'.repeat(2000)}1`,
    );
    texts.forEach(assertNumbersLikeJSON);
  });

  it('keeps large integers exact on request', () => {
    const values = parse('[12345678901234567890, 1e20, 5, {"a": -9007199254740993}]', {
      bigint: true,
    });
    assert.deepEqual(values, [12345678901234567890n, 1e20, 5, { a: -9007199254740993n }]);
  });

  it('reads only the part of a buffer that a view covers', () => {
    assert.deepEqual(parse(new Uint8Array(Buffer.from('x["é"]x')).subarray(1, 7)), ['é']);
  });

  for (const flag of ['--disallow-code-generation-from-strings', '--frozen-intrinsics']) {
    it(`works with ${flag}`, async () => {
      const work = ({ parse }) => {
        const text = `[${Array(200).fill('{"__proto__":1,"toString":{"valueOf":2}}')}]`;
        return JSON.stringify(parse(text)) === text;
      };
      assert.equal(await inFreshProcess(work, [flag]), true);
    });
  }
});

describe('JSON properties', () => {
  it('gives what JSON.parse gives', () => {
    forAll([jsonText], (text) => {
      assert.deepEqual(parse(text, JSON_ONLY), JSON.parse(text));
      assert.deepEqual(parse(Buffer.from(text), JSON_ONLY), JSON.parse(text));
    });
  });

  it('accepts exactly what JSON.parse accepts', () => {
    const check = (text) => {
      const [ours, theirs] = [
        outcome(() => parse(text, JSON_ONLY)),
        outcome(() => JSON.parse(text)),
      ];
      assert.deepEqual([ours.value, !ours.error], [theirs.value, !theirs.error]);
    };
    forAll([damaged(jsonText)], check, 10_000);
  });

  it('keeps every UTF-16 unit', () => {
    forAll([anyUnits], (text) => assertLikeJSON(JSON.stringify({ [text]: text })));
  });

  it('rounds numbers as JSON.parse does', () => {
    const written = fc.stringMatching(
      /^-?(0|[1-9]\d{0,20})(\.\d{1,25})?([eE][-+]?[0-3]?\d{1,2})?$/,
      { size: 'max' },
    );
    const number = fc.oneof(
      written,
      fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
      fc.integer(),
    );
    forAll(
      [fc.array(number, { maxLength: 40, size: 'max' })],
      (numbers) => assertNumbersLikeJSON(`[${numbers}]`),
      3000,
    );
  });
});

describe('JSONTestSuite', () => {
  // A folder with the test_parsing files of Nicolas Seriot's JSONTestSuite.
  const folder = process.env.JSON_TEST_SUITE;

  function files(prefix) {
    const names = fs.readdirSync(folder).filter((name) => name.startsWith(prefix));
    return names.map((name) => [name, fs.readFileSync(path.join(folder, name))]);
  }

  before(function () {
    if (!folder) this.skip();
  });

  it('accepts all 95 y_ files', () => {
    assert.equal(files('y_').length, 95);
    for (const [name, bytes] of files('y_')) {
      assert.deepEqual(
        [parse(bytes), parse(bytes, JSON_ONLY)],
        Array(2).fill(JSON.parse(bytes)),
        name,
      );
    }
  });

  it('refuses all 188 n_ files', () => {
    assert.equal(files('n_').length, 188);
    for (const [name, bytes] of files('n_')) {
      assert.throws(() => parse(bytes, JSON_ONLY), { code: /^ERR_STEVE_/ }, name);
    }
  });

  it('agrees with JSON.parse on the i_ files that are UTF-8', () => {
    for (const [name, bytes] of files('i_')) {
      if (validate(bytes, JSON_ONLY)?.code === 'ERR_STEVE_ENCODING') continue;
      const expected = outcome(() => JSON.parse(new TextDecoder().decode(bytes))).value;
      assert.deepEqual(outcome(() => parse(bytes, JSON_ONLY)).value, expected, name);
    }
  });
});
