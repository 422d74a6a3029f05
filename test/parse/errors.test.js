'use strict';

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { isSteveError, parse, toJSON, validate } = require('steve-parse');
const { readFixtures } = require('../support/fixtures');
const { anyText, forAll, outcome } = require('../support/properties');

const dialect = fc.constantFrom('auto', 'json', 'steve');

describe('errors', () => {
  it('are told from anything else that is thrown, and by their code', () => {
    const error = validate('[');
    assert.ok(isSteveError(error) && isSteveError(error, 'ERR_STEVE_SYNTAX'));
    assert.ok(!isSteveError(error, 'ERR_STEVE_LIMIT'));
    const others = [null, undefined, 'ERR_STEVE_SYNTAX', new Error(), { code: 1 }, { code: 'EIO' }];
    for (const other of others) assert.equal(isSteveError(other), false);
  });

  it('have a message, a place and a hash', () => {
    const error = validate('[1,\n2,\n  ]', { dialect: 'json' });
    const expected = ["'NUMBER'", "'STRING'", "'TRUE'", "'FALSE'", "'NULL'", "'['", "'{'"];
    assert.ok(error instanceof SyntaxError);
    assert.equal(
      error.message,
      `Parse error on line 3:\n[1,2,  ]\n-------^\nExpecting ${expected.join(', ')}, got ']'`,
    );
    const loc = { first_line: 3, last_line: 3, first_column: 2, last_column: 3 };
    assert.deepEqual(error.hash, { text: ']', token: ']', line: 2, loc, expected });
    assert.deepEqual(
      [error.code, error.line, error.column, error.offset],
      ['ERR_STEVE_SYNTAX', 3, 3, 9],
    );
  });

  it('point at the wrong token, counting any line ending once', () => {
    for (const ending of ['\n', '\r\n', '\r']) {
      const { line, hash } = validate(`[1${ending.repeat(3)}  2, 3]`);
      assert.deepEqual([line, hash.text, hash.expected.sort()], [4, '2', ["','", "']'"]]);
    }
  });

  it('count columns in UTF-16 units, and offsets as the input does', () => {
    const text = '\ufeff["é😀" 2]';
    const places = [text, Buffer.from(text)].map((input) => validate(input));
    assert.deepEqual(
      places.map(({ hash, offset }) => [hash.loc.first_column, offset]),
      [
        [7, 8],
        [7, 13],
      ],
    );
  });

  it('name each token once, and plainly', () => {
    for (const text of [
      '(1, }',
      '@',
      '(1 int[] {1})',
      '(1 int[] {nan})',
      '(1 A {1})',
      '1 a => 1',
    ]) {
      const { token, expected } = validate(text).hash;
      assert.equal(new Set(expected).size, expected.length);
      for (const name of [`'${token ?? 'EOF'}'`, ...expected])
        assert.match(name, /^'([A-Z]+|\W|=>)'$/);
    }
  });

  it('come from the dialect that got further', () => {
    assert.equal(validate('[1, nil, <2>, }').column, 15);
    assert.equal(validate('[1, null, {"a": }').column, 17);
  });

  it('expect only tokens that can come next', () => {
    const examples = {
      NUMBER: '1',
      STRING: '"a"',
      TRUE: 'true',
      FALSE: 'false',
      NULL: 'null',
      NIL: 'nil',
    };
    Object.assign(examples, {
      CHAR: "'a'",
      REGEX: '"a"r',
      EXCEPTION: 'exception: "a"',
      OPAQUE: '<#a b>',
    });
    const check = (text, dialect) => {
      const error = validate(text, { dialect });
      if (!error?.hash?.token || !text.slice(0, error.offset).trim()) return;
      for (const name of error.hash.expected.map((quoted) => quoted.slice(1, -1))) {
        const example = examples[name] ?? (/^[,:\]})>]$/.test(name) && name);
        const before = text.slice(0, error.offset);
        // A name, or a string that ends in a backslash, can mean something else once the rest is gone.
        if (!example || /[a-z]\s*$|\\"|[([]\s*[a-z]|<#/.test(before)) continue;
        assert.notEqual(
          validate(`${before} ${example}`, { dialect })?.offset,
          before.length + 1,
          name,
        );
      }
    };
    forAll([anyText, dialect], check, 3000);
  });

  it('are the same from parse, toJSON and validate', () => {
    const check = (text, dialect) => {
      const { error } = outcome(() => parse(text, { dialect }));
      assert.deepEqual(outcome(() => toJSON(text, { dialect })).error, error);
      assert.equal(validate(text, { dialect })?.message, error?.message);
    };
    forAll([anyText, dialect], check, 3000);
  });

  it('have a code for every prefix of every fixture', () => {
    const fixtures = [
      ...readFixtures('forms'),
      ...readFixtures('generated'),
      ...readFixtures('awkward'),
    ];
    for (const { type, text } of fixtures) {
      const bytes = Buffer.from(type ? `${type} => ${text}` : text);
      for (let length = 0; length < bytes.length; length++) {
        const { value, error } = outcome(() => parse(bytes.subarray(0, length)));
        assert.ok(value !== undefined || /^ERR_STEVE_/.test(error.code), text);
      }
    }
  }).timeout(120_000);

  it('give the offset of bytes that are not UTF-8', () => {
    for (const bad of [
      [0xff],
      [0xc3],
      [0xc0, 0x80],
      [0xed, 0xa0, 0x80],
      [0xf4, 0x90, 0x80, 0x80],
    ]) {
      const bytes = Buffer.concat([Buffer.from('[\n"é'), Buffer.from(bad), Buffer.from('"]')]);
      assert.throws(() => parse(bytes), { code: 'ERR_STEVE_ENCODING', offset: 5, line: 2 });
    }
  });
});

describe('text as people save it', () => {
  const reply = 'string[] => string[] {"é",\n "out"}';

  it('gives the same value with CRLF, a byte order mark or blank lines', () => {
    for (const text of [reply.replace('\n', '\r\n'), `\ufeff${reply}`, `\n${reply}\r\n\r\n \n`]) {
      assert.deepEqual(parse(Buffer.from(text)), ['é', 'out']);
    }
    assert.equal(parse('"out\\"\r\n\r\n'), 'out\\');
  });

  it('is named when it is UTF-16', () => {
    const marked = Buffer.from(`\ufeff${reply}`, 'utf16le');
    const unmarked = Buffer.from('[1, 2]', 'utf16le');
    for (const input of [marked, marked.toString(), Buffer.from(marked).swap16(), unmarked]) {
      assert.match(validate(input).message, /UTF-16/);
    }
  });

  it('is named when the prompt was pasted too', () => {
    for (const text of [
      'rv> frame()\nint => 1',
      'int => 1\nrv> ',
      'float[] => float[] {1.0}\nrv>',
    ]) {
      assert.match(validate(text).message, /console prompt/);
    }
  });
});
