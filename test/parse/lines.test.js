'use strict';

const assert = require('node:assert/strict');
const { Readable } = require('node:stream');
const { parseLines } = require('steve-parse');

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
