'use strict';

const assert = require('node:assert/strict');
const { splitQuery } = require('../../lib/mu/source');

describe('the last expression of a query', () => {
  const cases = {
    'f(";") ; // done': ['', 'f(";")'],
    "a(); /* ; */ ';'": ['a();', "';'"],
    'for (int i=0;i<2;i++) {bump();} runs': ['for (int i=0;i<2;i++) {bump();}', 'runs'],
    'if (true) 1; else 2;': ['', 'if (true) 1; else 2'],
    'if (a) then b else int[] {1}.size()': ['', 'if (a) then b else int[] {1}.size()'],
    '{ let v = 0.1; v; }': ['\n let v = 0.1;', 'v'],
    'int i = 3': ['int i = 3;', 'i'],
    'runs == 5': ['', 'runs == 5'],
  };
  for (const [code, parts] of Object.entries(cases)) {
    it(code, () => assert.deepEqual(splitQuery(code), parts));
  }

  it('may be inside 16 blocks and no more', () => {
    const inBlocks = (count) => `${'{'.repeat(count)}1${'}'.repeat(count)}`;
    assert.equal(splitQuery(inBlocks(16))[1], '1');
    for (const count of [17, 5000])
      assert.throws(() => splitQuery(inBlocks(count)), { code: 'ERR_STEVE_LIMIT' });
  });
});
