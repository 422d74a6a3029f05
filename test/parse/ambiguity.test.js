'use strict';
// Text that could be read in more than one way.

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { format, parse, parseLines, toJSON, tokenize, validate } = require('steve-parse');
const { forAll, jsonText, outcome } = require('../support/properties');

const raw = String.raw;
const tag = ($type, ...$values) => ({ $type, $values });
const STEVE = { dialect: 'steve' };
const JSON_ONLY = { dialect: 'json' };

const joined = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });

/** As Steve prints a string that has no control characters. */
const printed = (text) => `"${text.replaceAll('"', '\\"')}"`;

async function lines(text) {
  const values = [];
  for await (const value of parseLines(text)) values.push(value);
  return values;
}

describe('a Windows path in text that is valid in both languages', () => {
  const paths = fc
    .tuple(
      fc.constantFrom('C:\\', 'r:\\', '.\\', '..\\', '\\\\nas\\'),
      fc.array(fc.constantFrom('temp', 'new', 'b', 'frames', 'r 1', 'data', 'é'), { minLength: 1 }),
    )
    .map(([root, names]) => root + names.join('\\'));

  const replies = [
    raw`["C:\temp\render", "D:\new"]`,
    raw`"\\nas\renders\take1"`,
    raw`".\textures\brick"`,
    raw`"R:\b\frames"`,
    raw`[[1, "a"], [true, "..\n"]]`,
  ];
  for (const text of replies) {
    it(`is refused in ${text}`, async () => {
      const expected = { code: 'ERR_STEVE_AMBIGUOUS', offset: text.search(/"(.?.?\\)/) };
      assert.throws(() => parse(text), { ...expected, message: /dialect/ });
      assert.throws(() => toJSON(text), expected);
      await assert.rejects(lines(text), expected);
      assert.deepEqual(parse(text, JSON_ONLY), JSON.parse(text));
      assert.deepEqual(parse(text, STEVE), JSON.parse(text.replaceAll('\\', '\\\\')));
    });
  }

  it('is JSON in text that is no reply, and in a string that is no path', () => {
    for (const text of [
      raw`["C:\temp", null]`,
      raw`{"a": "C:\temp"}`,
      raw`[1, {}, "C:\temp"]`,
      raw`"C:\t \"quoted\" "`,
      raw`["\\n", "a\tb", "\n\n", "C:\u00e9"]`,
    ]) {
      assert.deepEqual(parse(text), JSON.parse(text), text);
    }
  });

  it('is never changed: it is read as printed, or refused', () => {
    forAll([fc.array(paths, { minLength: 1, maxLength: 3 })], (list) => {
      const text = `[${list.map(printed).join(', ')}]`;
      const isJSON = !outcome(() => JSON.parse(text)).error;
      if (isJSON) assert.equal(validate(text).code, 'ERR_STEVE_AMBIGUOUS');
      else assert.deepEqual(parse(text), list);
    });
  });

  it('stays JSON if a JSON writer escaped it', () => {
    forAll([fc.oneof(paths, fc.array(paths))], (value) => {
      assert.deepEqual(parse(JSON.stringify(value)), value);
    });
  });
});

describe('a large integer', () => {
  it('stays exact in text that is also a reply', async () => {
    assert.equal(parse('9223372036854775807'), 2n ** 63n - 1n);
    assert.deepEqual(parse('[1, 9007199254740993, 1e20]'), [1, 2n ** 53n + 1n, 1e20]);
    assert.deepEqual(parse(raw`[-9007199254740992, "\u00e9"]`), [-(2n ** 53n), 'é']);
    assert.equal(toJSON('[9007199254740993]'), '[9007199254740993]');
    assert.deepEqual(await lines('1\n[9007199254740993]\n2'), [1, [2n ** 53n + 1n], 2]);
  });

  it('stays exact at the end of a long list, also among other lines', async () => {
    const list = [...Array.from({ length: 50_000 }, (_, i) => (i % 9 ? i : [`${i}`])), 2n ** 60n];
    const text = `[${list.map((item) => (Array.isArray(item) ? `["${item}"]` : item))}]`;
    assert.deepEqual(parse(text), list);
    assert.deepEqual(await lines(`${text}\n1\n${text}\n2\n`), [list, 1, list, 2]);
  });

  it('is exact in any list of integers, until the text can only be JSON', () => {
    const integer = fc.oneof(fc.bigInt(-(2n ** 64n), 2n ** 64n), fc.bigInt(-9n, 9n));
    forAll([fc.array(integer, { minLength: 1 }), fc.constantFrom('null', '{}')], (list, only) => {
      const exact = list.map((n) => (Number.isSafeInteger(Number(n)) ? Number(n) : n));
      assert.deepEqual(parse(`[${list}]`), exact);
      assert.deepEqual(parse(`[${list}, ${only}]`), JSON.parse(`[${list}, ${only}]`));
    });
  });

  it('is as JSON.parse has it in any object', () => {
    forAll([jsonText], (text) => {
      assert.deepEqual(parse(`{"a": ${text}}`), { a: JSON.parse(text) });
    });
  });
});

describe('a string that ends in a backslash', () => {
  const cases = [
    [raw`("key-down--\", "Reset Range")`, ['key-down--\\', 'Reset Range']],
    [raw`string[] {"/show/a\", "b"}`, ['/show/a\\', 'b']],
    [raw`("a\", 1)`, ['a\\', 1]],
    [raw`Shot {"x\", 2.0}`, tag('Shot', 'x\\', 2)],
    [raw`["\", ", ", "say \"a\", b\"]`, ['\\', ', ', 'say "a", b\\']],
    [raw`("a\", '"', "b  c")`, ['a\\', '"', 'b  c']],
    [raw`("C:\a\", b", "D:\new\")`, ['C:\\a", b', 'D:\\new\\']],
    [raw`("\d\"r, exception: "a\")`, [tag('regex', '\\d\\'), tag('exception', 'a\\')]],
    [raw`<Event "key-down--\">`, tag('Event', 'key-down--\\')],
  ];
  for (const [text, value] of cases) {
    it(`is read in ${text}`, () => {
      for (const options of [undefined, STEVE]) {
        assert.deepEqual(parse(text, options), value);
        assert.deepEqual(JSON.parse(toJSON(text, options)), value);
        assert.deepEqual(parse(format(text, options), options), value);
      }
    });
  }

  it('is one token', () => {
    assert.deepEqual(tokenize(raw`("a\", "b")`, STEVE), ['(', raw`"a\"`, ',', '"b"', ')']);
  });

  it('comes back among any strings of quotes, commas and brackets', () => {
    const string = joined('\\', '"', ', ', ')', '(', "'", 'a', ' ');
    const item = fc.oneof(
      string.map((text) => [printed(text), text]),
      string.map((text) => [`A {${printed(text)}, 1}`, tag('A', text, 1)]),
      fc.constant([`'"'`, '"']),
    );
    const check = (items) => {
      const values = items.map(([, value]) => value);
      assert.deepEqual(parse(`(${items.map(([text]) => text).join(', ')})`), values);
    };
    forAll([fc.array(item, { minLength: 1 })], check, 5000);
  });

  it('is read a million times in one reply', () => {
    const value = parse(`string[] {${raw`"\"a\", "b", `.repeat(1e6)}"c"}`);
    assert.deepEqual([value.length, ...value.slice(-3)], [2e6 + 1, '"a\\', 'b', 'c']);
  });

  it('does not hide what else is wrong', () => {
    assert.equal(validate(raw`("a\", "b", 1 2)`).column, 15);
    assert.equal(validate(raw`("say \"hi\" and`).column, 2);
    assert.equal(validate(raw`int[] {"a\"b", ...truncated...} "`).code, 'ERR_STEVE_INCOMPLETE');
    const cut = raw`string[] {"a\", "b", ...truncated...}`;
    assert.equal(validate(cut).code, 'ERR_STEVE_INCOMPLETE');
    assert.deepEqual(parse(cut, { partial: true }), ['a\\', 'b']);
  });

  it('is read when the likely reading has the wrong number of fields', () => {
    const value = parse(raw`(A {"x\", "}, "}, 1)`, { structs: { A: ['a', 'b'] } });
    assert.deepEqual(value, [{ $type: 'A', a: 'x\\', b: '}, ' }, 1]);
  });
});

describe("Python's words", () => {
  it('are no tags in what Python could have printed', () => {
    for (const text of ['(1, True, None)', '[False]', 'None', '[(1, 2), (3, None)]']) {
      for (const options of [undefined, STEVE]) {
        assert.equal(validate(text, options)?.code, 'ERR_STEVE_SYNTAX', text);
      }
    }
  });

  it('are tags once the text is surely a reply', () => {
    assert.deepEqual(parse('(;) => None'), tag('None'));
    assert.deepEqual(parse('Maybe[] {None}'), [tag('None')]);
    assert.deepEqual(parse('(1, Setting.None, Nonesuch)'), [
      1,
      tag('Setting.None'),
      tag('Nonesuch'),
    ]);
  });

  it('are numbers in auto if json.dumps writes them', () => {
    const numbers = [NaN, Infinity, -Infinity];
    assert.deepEqual(['NaN', 'Infinity', '-Infinity'].map(parse), numbers);
    assert.deepEqual(parse('(NaN, Infinity, -Infinity)'), numbers);
    assert.deepEqual(parse('{"a": [NaN, Infinity, -Infinity], "b": NaN, NaN: 1}'), {
      a: numbers,
      b: NaN,
      NaN: 1,
    });
    assert.equal(toJSON('[NaN, null]'), '[{"$float":"NaN"},null]');
    for (const text of numbers.map(String)) {
      assert.equal(validate(`[${text}]`, JSON_ONLY).code, 'ERR_STEVE_SYNTAX');
      assert.equal(validate(`[${text}x]`).code, 'ERR_STEVE_SYNTAX');
      assert.equal(tokenize(text, { positions: true })[0].type, 'NUMBER');
    }
  });
});
