'use strict';

const fc = require('fast-check');
const { readFixtures } = require('./fixtures');

const SEED = Number(process.env.STEVE_SEED ?? 20270101);
const SCALE = Number(process.env.STEVE_RUNS ?? 1);

/** Checks a property with the project's seed. STEVE_SEED and STEVE_RUNS explore further. */
function forAll(arbitraries, check, runs = 1000) {
  const property = fc.property(...arbitraries, (...values) => void check(...values));
  fc.assert(property, { seed: SEED, numRuns: runs * SCALE });
}

function samples(arbitrary, count) {
  return fc.sample(arbitrary, { seed: SEED, numRuns: count * SCALE });
}

const anyUnits = fc
  .array(
    fc.oneof(fc.integer({ min: 0, max: 0x7f }), fc.nat(0xffff), fc.constantFrom(0xd83d, 0xde00)),
  )
  .map((units) => String.fromCharCode(...units));

const jsonText = fc
  .tuple(fc.jsonValue({ stringUnit: 'binary' }), fc.constantFrom(0, 1, 4, '\t'))
  .map(([value, indent]) => JSON.stringify(value, null, indent));

const steveText = fc.constantFrom(
  ...readFixtures('generated').map(({ type, text }) => `${type} => ${text}`),
);

const PIECES = [
  ...'[]{}()<>,:;"\'\\ \n\r\t.-#&@é😀\ud800',
  ...['1', '2.5', '1e+06.0', 'a', 'int', 'nil', 'true', 'null', '=>', '"x"', '[]', '//', 'inf'],
  ...['...truncated...', '...ad infinitum...', '<#', 'lambda', 'exception:', 'C:\\', '\\u00'],
];

const brokenText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' });

/** A good text with a piece put in, taken out or changed. */
const damaged = (texts) =>
  fc
    .tuple(texts, fc.nat(), fc.nat(2), fc.constantFrom('', ...PIECES))
    .map(([text, at, cut, piece]) => {
      const index = at % (text.length + 1);
      return text.slice(0, index) + piece + text.slice(index + cut);
    });

const anyText = fc.oneof(jsonText, steveText, brokenText, damaged(jsonText), damaged(steveText));

/** What a call gives or throws, for comparing. */
function outcome(call) {
  try {
    return { value: call() };
  } catch (error) {
    return { error: { ...error, message: error.message } };
  }
}

module.exports = { anyText, anyUnits, damaged, forAll, jsonText, outcome, samples, steveText };
