'use strict';

const assert = require('node:assert/strict');
const { format, parse, stringify, toJSON, tokenize, validate } = require('steve-parse');
const { SANITIZED, inFreshProcess, run } = require('../support/processes');

const LIMIT = { name: 'RangeError', code: 'ERR_STEVE_LIMIT' };
const nested = (open, inside, close, depth) => open.repeat(depth) + inside + close.repeat(depth);

describe('limits', () => {
  it('allow 10,000 levels and no more', () => {
    const kinds = [
      ['[', ']'],
      ['{"a":', '}'],
      ['(1, ', ')'],
      ['A {', '}'],
      ['int[] {', '}'],
    ];
    for (const [open, close] of kinds) {
      let depth = 0;
      for (let value = parse(nested(open, '1', close, 10_000)); value !== 1; depth++) {
        value = value.a ?? (value.$values ?? value).at(-1);
      }
      assert.equal(depth, 10_000);
      for (const tooDeep of [10_001, 1_000_000]) {
        for (const read of [parse, toJSON])
          assert.throws(() => read(nested(open, '1', close, tooDeep)), LIMIT);
      }
    }
  });

  it('count the brackets of a type', () => {
    assert.equal(parse(`${nested('[', 'int', ']', 10_000)} => 1`), 1);
    assert.throws(() => parse(`${nested('[', 'int', ']', 10_001)} => 1`), LIMIT);
  });

  it('allow exact integers of 10,000 digits', () => {
    assert.equal(parse('9'.repeat(10_000), { bigint: true }), 10n ** 10_000n - 1n);
    assert.throws(() => parse(`(1, ${'9'.repeat(10_001)})`), LIMIT);
  });

  it('refuse an array or an object that V8 could not hold', () => {
    const filled = (size, piece, open) =>
      Buffer.alloc(size * piece.length + 1, `,${piece}`.slice(0, -1)).fill(open, 0, 1);
    assert.match(validate(filled(100_000_001, '0,', '[')).message, /100000000 items/);
    assert.match(validate(filled(8_000_001, '"":0,', '{')).message, /8000000 members/);
  }).timeout(120_000);

  it('refuse a value that contains itself', () => {
    const cycle = [];
    cycle.push(cycle);
    assert.throws(() => stringify(cycle), LIMIT);
  });

  it('refuse under a memory cap, and report memory that runs out', async function () {
    if (SANITIZED || process.platform !== 'linux') this.skip();
    const work = ({ parse, toJSON }) => {
      const code = (read, input) => {
        try {
          return read(input);
        } catch (error) {
          return error.code;
        }
      };
      const huge = Buffer.allocUnsafe(512 * 2 ** 20 + 1);
      const almost = huge.subarray(1);
      const results = [code(parse, huge), code(parse, '['.repeat(2e7)), code(toJSON, almost)];
      console.log(`${[...results, parse('(1, 2)')]}`);
    };
    // Room for Node and the Buffer, but not for a copy of it.
    const nodeKb = await inFreshProcess(
      () => /VmData:\s*(\d+)/.exec(require('node:fs').readFileSync('/proc/self/status'))[1],
    );
    const script = `ulimit -d ${Number(nodeKb) + 850_000} && exec "$0" -e "$1"`;
    const { stdout } = await run('sh', [
      '-c',
      script,
      process.execPath,
      `(${work})(require('steve-parse'))`,
    ]);
    assert.equal(stdout, 'ERR_STEVE_LIMIT,ERR_STEVE_LIMIT,ERR_STEVE_MEMORY,1,2\n');
  });

  it('refuse a string that is just too long for V8, wherever it would be made', () => {
    const size = 512 * 2 ** 20;
    const text = Buffer.alloc(size, 'a')
      .fill('"', 0, 1)
      .fill('"', size - 1);
    for (const read of [parse, toJSON, format, tokenize]) assert.throws(() => read(text), LIMIT);
    assert.equal(toJSON(text, { bytes: true }).length, size);
    assert.throws(() => parse(text.fill('é', 1, 3)), LIMIT);
    assert.throws(() => parse(text.fill('ERROR:', 0, 6)), LIMIT);
  }).timeout(120_000);

  // In quadratic time, any of these would take hours. `npm run bench` has the ratios.
  for (const [name, make] of Object.entries(require('../../bench/awkward'))) {
    it(`get through 2 MB of ${name}`, () => {
      const text = make(2e6);
      const error = validate(text);
      if (error) assert.throws(() => parse(text), { code: error.code });
      else assert.equal(JSON.stringify(parse(text)), toJSON(text));
      assert.equal(tokenize(format(text)).length, tokenize(text).length);
    }).timeout(120_000);
  }
});
