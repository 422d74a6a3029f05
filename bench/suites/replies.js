'use strict';

const assert = require('node:assert/strict');
const { parse, toJSON } = require('steve-parse');
const { flat, replies } = require('../data');
const { race, withMean } = require('../measure');

const notFiniteAsNull = (key, value) => (value?.$float ? null : value);
const canonical = (json) => JSON.stringify(JSON.parse(json, notFiniteAsNull));

module.exports = function* ({ jison }) {
  const results = replies().map(({ name, text }) => {
    const json = flat(JSON.stringify(jison.parse(text)));
    assert.deepEqual(parse(text), jison.parse(text));
    assert.equal(canonical(toJSON(text)), json);
    const times = race({
      parse: () => parse(text),
      jison: () => jison.parse(text),
      native: () => JSON.parse(json),
      toJSON: () => toJSON(text),
      jisonToJSON: () => JSON.stringify(jison.parse(text)),
      nativeToJSON: () => JSON.stringify(JSON.parse(json)),
    });
    return { name, size: text.length, times };
  });

  const ratios = (theirs, ours, minimumSize = 0) =>
    results
      .filter(({ size }) => size >= minimumSize)
      .map(({ name, times }) => [name, times[theirs] / times[ours]]);
  yield* withMean('parse on replies, against Jison', ratios('jison', 'parse'));
  yield* withMean('parse on replies, against JSON.parse on equal data', ratios('native', 'parse'));
  yield* withMean(
    'toJSON on replies, against Jison and JSON.stringify',
    ratios('jisonToJSON', 'toJSON'),
  );
  yield* withMean(
    'toJSON on replies of 1 KB or more, against JSON.parse and JSON.stringify',
    ratios('nativeToJSON', 'toJSON', 1000),
  );
};
