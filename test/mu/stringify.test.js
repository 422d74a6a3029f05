'use strict';
// Each piece of Mu here has been run on the real interpreter.

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { stringify, typed } = require('steve-parse');
const { anyUnits, forAll } = require('../support/properties');

describe('stringify', () => {
  const cases = [
    [null, undefined, 'nil'],
    [true, undefined, 'true'],
    [-7, undefined, '-7'],
    [23.976, undefined, '23.976'],
    [-0, undefined, '-0.0'],
    [1 / 3, undefined, 'double("0.3333333333333333")'],
    [2 ** 40, undefined, 'int64(1099511627776)'],
    [-(2n ** 63n), undefined, 'int64.min'],
    [[NaN, -Infinity], undefined, 'float[] {float.quiet_NaN, -float.infinity}'],
    ['a"\\\n1é', undefined, '"a\\"\\\\\\0121é"'],
    [[1, 2], undefined, 'int[] {1, 2}'],
    [[1, 2.5], undefined, 'float[] {1.0, 2.5}'],
    [[16777217, 0.5], undefined, 'double[] {double("16777217.0"), double("0.5")}'],
    [['a', null], undefined, 'string[] {"a", nil}'],
    [[[], [1], null], undefined, 'int[][] {int[] {}, int[] {1}, nil}'],
    [Float32Array.of(0.5), undefined, 'float[] {0.5}'],
    [Buffer.of(255), undefined, 'byte[] {byte(255)}'],
    [[typed(1, 'float'), 2], undefined, 'float[] {1.0, 2.0}'],
    [[1, 2], 'vector float[2]', 'vector float[2](1.0, 2.0)'],
    [[[1, 2]], '(vector float[2])[]', '(vector float[2])[] {vector float[2](1.0, 2.0)}'],
    [[1, 0, 0, 1], 'float[2,2]', 'float[2,2] {1.0, 0.0, 0.0, 1.0}'],
    [[1, 'é', 1.5], '(short, char, half)', '(short(1), char(233), half(1.5))'],
    [[1, 2], '[int]', '[1, 2]'],
    [[null, []], '(string,[int])', '((\\: (string;) { nil; })(), (\\: ([int];) { nil; })())'],
  ];
  for (const [value, type, source] of cases) {
    it(`writes ${source}`, () => assert.equal(stringify(value, type), source));
  }

  it('writes an array too long for one literal in parts', () => {
    const source = stringify(new Int32Array(40_000));
    const sizes = source.match(/\{0[0, ]*\}/g).map((part) => part.split(',').length);
    assert.deepEqual(sizes, [16_000, 16_000, 8000]);
    assert.throws(() => stringify(new Int32Array(40_000), '[int]'), { code: 'ERR_STEVE_LIMIT' });
  });

  it('writes the elements of an array as it writes each alone', () => {
    const anyBits = fc
      .bigInt(0n, 2n ** 64n - 1n)
      .map((bits) => new Float64Array(BigUint64Array.of(bits).buffer)[0]);
    const short = fc
      .tuple(fc.integer({ min: -999_999, max: 999_999 }), fc.integer({ min: -30, max: 30 }))
      .map(([digits, power]) => Number(`${digits}e${power}`));
    const elements = {
      double: fc.oneof(
        anyBits,
        short,
        fc.double(),
        fc.integer({ min: -1074, max: 1023 }).map((power) => 2 ** power),
      ),
      float: fc.oneof(short, fc.float()),
      int: fc.integer(),
      string: fc.oneof(fc.string(), fc.constantFrom('", "', 'я', '\x7f', '\n', null)),
    };
    for (const [type, element] of Object.entries(elements)) {
      forAll([fc.array(element)], (values) => {
        const each = values.map((value) => stringify(value, type));
        assert.equal(stringify(values, `${type}[]`), `${type}[] {${each.join(', ')}}`);
      });
    }
  });

  it('refuses a result that is too long for a string', () => {
    assert.throws(() => stringify(Array(600).fill('x'.repeat(2 ** 20))), {
      code: 'ERR_STEVE_LIMIT',
    });
  });

  it('refuses a value that would change', () => {
    const misfits = [
      ...[
        [1.5, 'int'],
        [2 ** 31, 'int'],
        [256, 'byte'],
        [2 ** 53, 'int64'],
        [2n ** 63n],
        [1 / 3, 'float'],
      ],
      ...[
        [0.1, 'half'],
        [1e39, 'float'],
        ['\ud800'],
        ['a\0b'],
        [['\ud83c', '\udfac']],
        [['a', 'b\0']],
        [[0.5, 1 / 3], 'float[]'],
        ['ab', 'char'],
        [1, 'string'],
        [1, 'bool'],
      ],
      ...[
        [null, 'int'],
        [[1, 2], 'float[3]'],
        [[1, 'a']],
        [[]],
        [Array(2), 'int[]'],
        [undefined],
        [{}],
      ],
    ];
    for (const [value, type] of misfits) {
      assert.throws(
        () => stringify(value, type),
        { code: 'ERR_STEVE_VALUE' },
        `${value} as ${type}`,
      );
    }
  });

  it('refuses a type that it cannot write, or that is code', () => {
    for (const type of [
      'Shot',
      'int[',
      'int[] {}; quit()',
      'vector int[2]',
      '',
      'constructor',
      3,
    ]) {
      assert.throws(() => stringify([], type), { code: 'ERR_STEVE_ARGUMENT' }, type);
    }
  });

  it('lets no string out of its literal', () => {
    forAll([anyUnits.map((text) => text.toWellFormed().replaceAll('\0', '"\\'))], (text) => {
      const [, inside] = /^"((?:[^"\\\n]|\\["\\]|\\[01][0-7][0-7])*)"$/.exec(stringify(text));
      const decode = (_, escaped) =>
        escaped.length === 1 ? escaped : String.fromCharCode(parseInt(escaped, 8));
      assert.equal(inside.replace(/\\(\d{3}|.)/g, decode), text);
    });
  });
});
