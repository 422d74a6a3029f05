'use strict';

const assert = require('node:assert/strict');
const { parse } = require('steve-parse');
const { flat, float, list, random } = require('../data');
const { race, withMean } = require('../measure');

const KINDS = {
  floats: ['float[]', float, (n) => (Number.isInteger(n) ? `${n}.0` : n)],
  ints: ['int[]', () => Math.floor(random() * 10 ** (2 + random() * 4)), String],
  vectors: ['(vector float[3])[]', () => list(3, float), (v) => `<${v.join(', ')}>`],
};

module.exports = function* () {
  const ratios = [];
  for (const [kind, [type, make, print]] of Object.entries(KINDS)) {
    for (const length of [80, 1000, 100_000]) {
      const values = list(length, make);
      const text = flat(`${type} => ${type} {${values.map(print).join(', ')}}`);
      const json = flat(JSON.stringify(values));
      assert.deepEqual(parse(text), values);
      const times = race({ ours: () => parse(text), native: () => JSON.parse(json) });
      ratios.push([`${length} ${kind}`, times.native / times.ours]);
    }
  }
  yield* withMean('parse on arrays of numbers, against JSON.parse on equal data', ratios);
};
