'use strict';
// Texts of about `size` bytes that would make a careless parser quadratic.

const times = (piece, size) => piece.repeat(Math.ceil(size / piece.length));
const list = (size, each, item) =>
  Array.from({ length: Math.ceil(size / each) }, (_, i) => item(i)).join(',');

// A key's hash takes in only its length and its first and last eight bytes.
const collidingKey = (i) => `"prefix--${`${i}`.padStart(8, '0')}--suffix"`;

module.exports = {
  'numbers that end in a string': (size) => `[${times('1.5, ', size)}"end"]`,
  'a list that turns out to be Steve': (size) => `[${times('[1, "a"], ', size)}nil]`,
  'backslashes and quotes': (size) => `string => "${times('\\\\\\"', size)}x"`,
  'paths that end in a backslash': (size) => `string[] {${times('"C:\\", ', size)}"D:\\"}`,
  'an unclosed string': (size) => `"${times('\\"a', size)}`,
  'an unclosed type': (size) => `(int${times(',[int][]', size)}`,
  'tuples of names': (size) => `(${times('((a.b, c.d), [e.f]), ', size)}g.h)`,
  'unclosed brackets': (size) => times('[(a', size),
  'unclosed opaque values': (size) => times('<#a lambda (', size),
  'one long name': (size) => `${times('a.', size)}[${times('1', 100)}`,
  'one long number': (size) => `[0.${times('0', size)}1, nil`,
  'colliding keys': (size) => `{${list(size, 29, (i) => `${collidingKey(i)}:1`)}}`,
  'colliding shapes': (size) => `[${list(size, 31, (i) => `{${collidingKey(i)}:1}`)}]`,
};
