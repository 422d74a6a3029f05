'use strict';

const assert = require('node:assert/strict');
const { asStatements, checkQuery } = require('../../lib/mu/source');

describe('Mu source', () => {
  it('is a whole query whatever its strings and comments hold', () => {
    for (const code of ['f(")") // (', "')' /* } */", '"""a"b"""', '{ let v = [1]; v; }'])
      assert.equal(checkQuery(code), undefined, code);
  });

  it('is no query if it is empty, open, or closes what it did not open', () => {
    for (const code of [' ; // a', 'f(', '1; } {', '"a', '1 /* a'])
      assert.throws(() => checkQuery(code), { code: 'ERR_STEVE_ARGUMENT' }, code);
  });

  it('may have a long string, but no name so long that RV would crash on it', () => {
    assert.equal(checkQuery(`f("${'x'.repeat(400)}")`), undefined);
    assert.throws(() => checkQuery('x'.repeat(400)), { code: 'ERR_STEVE_LIMIT' });
  });

  it('gets an empty statement in front only if it starts with a definition', () => {
    for (const code of ['\\: f (int;) { 1; }', '/* a */ use io', 'class: A { int a; }', 'a := 1'])
      assert.equal(asStatements(code), `;${code}\n;`);
    for (const code of ['play()', 'f("a: use b")', '\\: (int;) { 1; }()', 'use io; "a', 'user'])
      assert.equal(asStatements(code), `${code}\n;`);
  });
});
