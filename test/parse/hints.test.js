'use strict';

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { validate } = require('steve-parse');
const { forAll } = require('../support/properties');

const PYTHON = /Python printed.*steve-parse python/;

describe('a hint', () => {
  const causes = [
    [
      /trailing comma/,
      ['[1, 2,]', '{"a": 1,\r\n}', '(1, 2,)', 'int[] {1, }', `[1,${' '.repeat(99)}]`],
    ],
    [/comment/, ['// a\n[1]', '[1, /* a */ 2]', '{"a": 1 # b\n}', '(1, 2)\n// a']],
    [/single quotes/, ["'ab'", "{'fps': 24}", "{a: 'b'}", "['a', 'bc']"]],
    [/Markdown/, ['```json\n{}\n```', '[1]\n```', '~~~\n1\n~~~']],
    [/--lines/, ['int => 1\nint => 2', '{}\r\n\r\n{}', 'nil\nnil', '(1, 2)\n"a"']],
    [/console prompt/, ['rv> frame()']],
    [PYTHON, ['(1, True, None)', "[('node', [0])]", "{'fps': 24}", 'False', '{"a": None}', '(1,)']],
    [PYTHON, ['()', '{1: 2}', '(1, {})', "b'ab'", 'set()', '[set()]', '<Shot object at 0x7f00>']],
  ];
  for (const [hint, texts] of causes) {
    for (const text of texts) {
      it(`names the cause in ${JSON.stringify(text)}`, () => {
        assert.match(validate(text).hint, hint);
        assert.match(validate(Buffer.from(text)).hint, hint);
      });
    }
  }

  it('says which dialect reads NaN', () => {
    assert.match(validate('[NaN]', { dialect: 'json' }).hint, /auto/);
  });

  it("leaves Jison's message as it is", () => {
    assert.equal(
      validate('[1 // a').message,
      'Lexical error on line 1. Unrecognized text.\n[1 // a\n---^',
    );
  });

  it('is absent where no common cause is at work', () => {
    const texts = [
      '[1 2]',
      '[1,',
      '{"a": }',
      '[,]',
      '[1]\n]',
      'int[] {007}',
      'Truest',
      '1, 2',
      '[1 NaN]',
    ];
    for (const text of texts) assert.equal(validate(text).hint, undefined, text);
  });

  it('names Python for anything that it prints and that is no reply', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('1', '-2.5', 'True', 'False', 'None', "'ab'", "''", '"it\'s"', '{}', '()'),
        fc.array(tie('value'), { maxLength: 3 }).map((items) => `[${items.join(', ')}]`),
        fc
          .array(tie('value'), { minLength: 2, maxLength: 3 })
          .map((items) => `(${items.join(', ')})`),
        tie('value').map((item) => `(${item},)`),
        tie('value').map((item) => `{'key': ${item}}`),
      ),
    }));
    forAll([value], (text) => {
      const error = validate(text);
      if (error || /True|False|None/.test(text)) assert.match(error.hint, PYTHON);
    });
  });
});
