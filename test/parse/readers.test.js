'use strict';

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { format, parse, toJSON, tokenize, validate } = require('steve-parse');
const { revive } = require('../support/fixtures');
const { anyText, anyUnits, forAll, outcome } = require('../support/properties');

const withoutSpace = (text) => text.replace(/^\ufeff|[ \t\r\n]/g, '');

describe('toJSON', () => {
  const cases = {
    '(24.0, 9223372036854775807, inf.0)': '[24.0,9223372036854775807,{"$float":"Infinity"}]',
    '<1e+06.0, 1.5h, 11.0f, -0.0, -inf, -nan>':
      '[1e+06,1.5,11.0,-0.0,{"$float":"-Infinity"},{"$float":"NaN"}]',
    '{ a: 1., "b" : [ ], c: {} }': '{"a":1.0,"b":[],"c":{}}',
    "A {B.C, nil, '\"', '^@'}":
      '{"$type":"A","$values":[{"$type":"B.C","$values":[]},null,"\\"","\\u0000"]}',
    '("C:\\new\\", "\\d\\t\\u001b é")': '["C:\\\\new\\\\","\\\\d\\t\\u001b é"]',
    '': 'null',
  };
  for (const [text, json] of Object.entries(cases)) {
    it(`writes ${text || 'nothing'}`, () => {
      assert.equal(toJSON(text), json);
      assert.deepEqual(toJSON(text, { bytes: true }), Buffer.from(json));
    });
  }

  it('keeps a lone surrogate in bytes', () => {
    assert.equal(toJSON('"\ud800 한"', { bytes: true }).toString(), '"\\ud800 한"');
  });

  it('agrees with parse', () => {
    const asDoubles = (value) => {
      if (typeof value === 'bigint') return Number(value);
      if (Array.isArray(value)) return value.map(asDoubles);
      return value?.$values ? { ...value, $values: asDoubles(value.$values) } : value;
    };
    const check = (text) => {
      if (!validate(text))
        assert.deepEqual(JSON.parse(toJSON(text), revive), asDoubles(parse(text)));
    };
    forAll([anyText], check, 5000);
  });
});

describe('validate', () => {
  it('gives null or the error, and throws only for bad arguments', () => {
    assert.equal(validate('float[] {1.0}'), null);
    assert.equal(validate('A {1}', { structs: { A: [] } }).code, 'ERR_STEVE_STRUCT');
    assert.throws(() => validate(1), TypeError);
  });
});

describe('tokenize', () => {
  const cases = [
    ['{"hello": "world"}', ['{', '"hello"', ':', '"world"', '}']],
    [
      'float[] => float[] {1e+06.0, -inf.0}',
      'float [ ] => float [ ] { 1e+06.0 , -inf.0 }'.split(' '),
    ],
    ['["a\\\\", "b"]', ['[', '"a\\\\"', ',', '"b"', ']']],
    [
      '("C:\\", \'\\\', "x"r, <#a b>)',
      ['(', '"C:\\"', ',', "'\\'", ',', '"x"r', ',', '<#a b>', ')'],
    ],
    ['{"a": @ 😀 007 "cut, off', ['{', '"a"', ':', '@', '😀', '007', '"cut, off']],
    [' \n', []],
  ];
  for (const [text, tokens] of cases) {
    it(JSON.stringify(text), () => assert.deepEqual(tokenize(text), tokens));
  }

  it('gives types and positions', () => {
    assert.deepEqual(tokenize('"😀" on\r\n  @68', { positions: true }), [
      { type: 'STRING', text: '"😀"', line: 1, column: 1, offset: 0 },
      { type: 'NAME', text: 'on', line: 1, column: 6, offset: 5 },
      { type: 'UNKNOWN', text: '@', line: 2, column: 3, offset: 11 },
      { type: 'NUMBER', text: '68', line: 2, column: 4, offset: 12 },
    ]);
  });

  it('finds each token of any text where it says', () => {
    forAll([fc.oneof(anyText, anyUnits)], (text) => {
      const tokens = tokenize(text, { positions: true });
      for (const token of tokens) assert.ok(text.startsWith(token.text, token.offset));
      assert.deepEqual(
        tokenize(text),
        tokens.map((token) => token.text),
      );
      assert.equal(withoutSpace(` ${tokenize(text).join('')}`), withoutSpace(text));
    });
  });
});

describe('format', () => {
  const cases = {
    JSON: [
      '{"a":[1,2],"b":{},"c":["x"]}',
      '{\n  "a": [1, 2],\n  "b": {},\n  "c": [\n    "x"\n  ]\n}',
    ],
    types: [
      '( int , a ) [ ]=>(int,a)[]{(1,<2,3>)}',
      '(int,a)[] => (int,a)[] {\n  (\n    1,\n    <2, 3>\n  )\n}',
    ],
    'a matrix': ['float[2,3] {1,2,3,4,5,6}', 'float[2,3] {\n  1, 2, 3,\n  4, 5, 6\n}'],
    'broken text': ['{a:\'x,y\',"b":["cut,\n}', '{\n  a: \'x,y\',\n  "b": [\n    "cut,\n  }'],
    comments: ['[true,// a, b\nnull]', '[\n  true,\n  // a, b\n  null\n]'],
    'several replies': ['int => 1\n\n[1]  2', 'int => 1\n[1] 2'],
  };
  for (const [name, [text, formatted]] of Object.entries(cases)) {
    it(`lays out ${name}`, () => assert.equal(format(text), formatted));
  }

  it('fills lines with a long run of numbers', () => {
    const lines = format(`int[] {${Array(100).fill(12345)}}`).split('\n');
    assert.deepEqual([lines.length, lines[1].length], [12, 78]);
  });

  it('takes an indent', () => {
    assert.equal(format('["a"]', { indent: 4 }), '[\n    "a"\n]');
    assert.equal(format('["a"]', { indent: '\t' }), '[\n\t"a"\n]');
    for (const indent of [-1, 1.5, 17, 'x'])
      assert.throws(() => format('1', { indent }), TypeError);
  });

  it('loses no character, is idempotent, and keeps the value', () => {
    const check = (text) => {
      const formatted = format(text);
      assert.equal(withoutSpace(` ${formatted}`), withoutSpace(text));
      assert.equal(format(`\ufeff${formatted}`), formatted);
      const { value, error } = outcome(() => parse(text));
      if (!error) assert.deepEqual(parse(formatted), value);
    };
    forAll([fc.oneof(anyText, anyUnits)], check, 10_000);
  });
});
