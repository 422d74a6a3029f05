'use strict';

const assert = require('node:assert/strict');
const { Readable } = require('node:stream');
const fc = require('fast-check');
const { parse, parseLines } = require('steve-parse');
const { anyText, outcome, samples } = require('../support/properties');

async function collect(source, options, values = []) {
  for await (const value of parseLines(source, options)) values.push(value);
  return values;
}

function* chunksOf(text, size) {
  for (let i = 0; i < text.length; i += size) yield text.slice(i, i + size);
}

describe('parseLines', () => {
  const text = '\ufeffint => 1\r\n\r\n  \nnil\n{"é😀": null}\r"out\\"\r\n(1, 2)';
  const values = [1, null, { 'é😀': null }, 'out\\', [1, 2]];

  it('reads strings and bytes cut anywhere', async () => {
    for (let size = 1; size <= 60; size++) {
      for (const whole of [text, new Uint8Array(Buffer.from(text))]) {
        assert.deepEqual(await collect(chunksOf(whole, size)), values);
      }
    }
  });

  it('takes a stream, or one whole text', async () => {
    for (const source of [Readable.from([Buffer.from(text)]), text, Buffer.from(text)]) {
      assert.deepEqual(await collect(source), values);
    }
    await assert.rejects(collect(42), { code: 'ERR_STEVE_ARGUMENT' });
    await assert.rejects(collect([42]), { code: 'ERR_STEVE_ARGUMENT' });
  });

  it('skips blank lines in the json dialect too', async () => {
    assert.deepEqual(await collect('1\n\nnull\n', { dialect: 'json' }), [1, null]);
  });

  it('gives the values before an error, and its place in the stream', async () => {
    for (let size = 1; size <= 20; size++) {
      const before = [];
      const reading = collect(chunksOf('1\r\n\r\n2\r\n[3 4]\r\n5', size), undefined, before);
      await assert.rejects(reading, {
        line: 4,
        column: 4,
        offset: 11,
        message: /^Parse error on line 4:\n\[3 4\]\n/,
      });
      assert.deepEqual(before, [1, 2]);
    }
  });

  it('goes on after each bad line with onError, as if each line were parsed alone', async () => {
    const line = anyText.map((text) => text.replace(/[\r\n]/g, ' ')).filter((text) => text.trim());
    const ending = fc.constantFrom('\n', '\r\n', '\r');
    const cases = fc.tuple(fc.array(line), ending, fc.integer({ min: 1, max: 300 }));
    for (const [lines, ending, size] of samples(cases, 300)) {
      const expected = lines.map((text, i) => {
        const { value, error } = outcome(() => parse(text));
        const earlier = lines.slice(0, i).join('').length + i * ending.length;
        return error ? [error.code, i + 1, error.column, earlier + error.offset] : value;
      });
      const seen = [];
      const onError = ({ code, line, column, offset }) => seen.push([code, line, column, offset]);
      assert.deepEqual(
        await collect(chunksOf(lines.join(ending), size), { onError }, seen),
        expected,
      );
    }
  });

  it('waits for onError, and stops if it throws', async () => {
    const values = [];
    const onError = async ({ line }) => assert.ok(line < 4, 'enough');
    await assert.rejects(collect('1\n@\n2\n@\n3', { onError }, values), { message: 'enough' });
    assert.deepEqual(values, [1, 2]);
    await assert.rejects(collect('1', { onError: true }), { code: 'ERR_STEVE_ARGUMENT' });
  });

  it('names a document of several lines', async () => {
    await assert.rejects(collect('[\n1]'), { line: 1, hint: /one document of several lines/ });
  });

  it('refuses a line that is too long for a string', async () => {
    const mebibytes = Array(512).fill('x'.repeat(2 ** 20));
    await assert.rejects(collect(mebibytes), { code: 'ERR_STEVE_LIMIT' });
  });

  it('copes with a source that fills one buffer again and again', async () => {
    function* refilled(buffer = Buffer.alloc(3)) {
      for (const piece of ['123', '4\n5', '67\n']) yield buffer.fill(piece);
    }
    assert.deepEqual(await collect(refilled()), [1234, 567]);
  });

  it('reads no further than it must, and closes its source', async () => {
    const log = [];
    function* source() {
      try {
        for (let i = 0; ; i++) yield `${log.push('read')}\n`;
      } finally {
        log.push('closed');
      }
    }
    const lines = parseLines(source());
    assert.equal((await lines.next()).value, 1);
    await lines.return();
    assert.deepEqual(log, ['read', 'closed']);
  });

  it('refuses a line that never ends', async () => {
    function* endless(chunk = 'x'.repeat(2 ** 24)) {
      for (;;) yield chunk;
    }
    await assert.rejects(collect(endless()), { code: 'ERR_STEVE_LIMIT' });
  });
});
