'use strict';

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { FrameReader, REPLY } = require('../../lib/wire/frames');
const { frame } = require('../support/mock-steve');
const { forAll } = require('../support/properties');

const FRAMES = [
  ['GREETING', 'rv'],
  ['MESSAGE', 'EVENT "é   😀 MESSAGE 3 abc"'],
  ['PING', 'p'],
  ['DATAEVENT(é,*,a/b)', '\0\n 1 '],
  ['PIXELTILE(media=a b (c).exr,w=1)', 'xyz'],
  ['DATAEVENT(e,*,t)', ''],
  ['MESSAGE', 'x'.repeat(300)],
];
const STREAM = Buffer.concat(FRAMES.map(([type, payload]) => frame(type, payload)));

function read(bytes, size) {
  const frames = [];
  const reader = new FrameReader((type, payload) => frames.push([type, payload]));
  let code;
  try {
    for (let i = 0; i < bytes.length; i += size) reader.push(bytes.subarray(i, i + size));
  } catch (error) {
    code = error.code ?? error;
  }
  return { frames: frames.map(([type, payload]) => [type, payload.toString()]), code };
}

describe('the frame reader', () => {
  it('reads the same frames at every chunk size', () => {
    for (let size = 1; size <= STREAM.length; size++) {
      assert.deepEqual(read(STREAM, size), { frames: FRAMES, code: undefined });
    }
  });

  it('gives a reply without its RETURN', () => {
    const messages = ['RETURN  é', 'RETURN ', 'RETURN', 'RETURNEVENT a', 'RET'];
    const bytes = Buffer.concat([
      ...messages.map((message) => frame('MESSAGE', message)),
      frame('URN', ' '),
    ]);
    const expected = [
      [REPLY, ' é'],
      [REPLY, ''],
      [REPLY, ''],
      ['MESSAGE', 'RETURNEVENT a'],
      ['MESSAGE', 'RET'],
      ['URN', ' '],
    ];
    for (let size = 1; size <= bytes.length; size++)
      assert.deepEqual(read(bytes, size).frames, expected);
  });

  it('refuses a length past the limit before any of the payload', () => {
    for (const size of [1, 100])
      assert.equal(read(Buffer.from('MESSAGE 536870913 '), size).code, 'ERR_STEVE_LIMIT');
  });

  it('refuses what is no header', () => {
    const texts = [
      'HTTP/1.1 400',
      'MESSAGE -1 ',
      'MESSAGE  1 x',
      'MESSAGE 1x ',
      `MESSAGE ${'1'.repeat(11)} `,
    ];
    for (const text of [...texts, 'A'.repeat(40), `DATAEVENT(${'a'.repeat(9000)}`]) {
      for (const size of [1, 10_000])
        assert.equal(read(Buffer.from(text), size).code, 'ERR_STEVE_PROTOCOL', text);
    }
  });

  it('takes a large payload in small pieces', () => {
    const payload = 'x'.repeat(5e6);
    assert.deepEqual(read(frame('MESSAGE', payload), 7).frames, [['MESSAGE', payload]]);
  });

  it('treats a damaged stream alike however it is cut', () => {
    const damage = fc.array(fc.tuple(fc.nat(200), fc.nat(255)), { minLength: 1, maxLength: 4 });
    forAll([damage, fc.integer({ min: 1, max: 50 })], (changes, size) => {
      const bytes = Buffer.from(STREAM);
      for (const [index, byte] of changes) bytes[index] = byte;
      const whole = read(bytes, bytes.length);
      assert.deepEqual(read(bytes, size), whole);
      assert.ok([undefined, 'ERR_STEVE_PROTOCOL', 'ERR_STEVE_LIMIT'].includes(whole.code));
    });
  });
});
