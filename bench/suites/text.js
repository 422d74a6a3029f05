'use strict';
// Every function but parse, each beside the nearest thing that Node has.

const assert = require('node:assert/strict');
const readline = require('node:readline');
const { Readable } = require('node:stream');
const { format, parse, parseLines, stringify, tokenize } = require('steve-parse');
const { flat, float, list, random, record } = require('../data');
const { race, raceOnce } = require('../measure');

const SIZES = { small: 3, large: 5000 };
const TOKEN = /"(?:[^"\\]|\\.)*"|[^\s,:[\]{}]+|\S/g;

const ratio = ({ ours, theirs }) => theirs / ours;

const WRITTEN = {
  floats: float,
  doubles: random,
  names: (i) => flat(`sourceGroup${`${i}`.padStart(6, '0')}_source`),
};

function* textFunctions() {
  for (const [size, count] of Object.entries(SIZES)) {
    const text = flat(JSON.stringify(list(count, record)));
    assert.deepEqual(
      [tokenize(text), JSON.parse(format(text))],
      [text.match(TOKEN), JSON.parse(text)],
    );
    const races = {
      'tokenize, against a regular expression': [() => tokenize(text), () => text.match(TOKEN)],
      'format, against JSON.parse and stringify': [
        () => format(text),
        () => JSON.stringify(JSON.parse(text), null, 2),
      ],
    };
    for (const [kind, make] of Object.entries(WRITTEN)) {
      const values = list(count, make);
      assert.deepEqual(parse(stringify(values).replace(/double\("(.*?)"\)/g, '$1')), values);
      races[`stringify ${kind}, against JSON.stringify`] = [
        () => stringify(values),
        () => JSON.stringify(values),
      ];
    }
    for (const [name, [ours, theirs]] of Object.entries(races)) {
      yield { group: `text functions, ${size}`, name, value: ratio(race({ ours, theirs })) };
    }
  }
}

async function* lines() {
  for (const [name, perLine] of Object.entries({ 'short lines': 1, 'long lines': 200 })) {
    const count = 100_000 / perLine;
    const bytes = Buffer.from(
      list(count, () => `${JSON.stringify(list(perLine, record))}\n`).join(''),
    );
    const stream = () =>
      Readable.from(
        list(Math.ceil(bytes.length / 65536), (i) => bytes.subarray(i * 65536, (i + 1) * 65536)),
      );
    const drain = async (source, read) => {
      let records = 0;
      for await (const item of source) records += read(item).length;
      assert.equal(records, 100_000);
    };
    const times = await raceOnce({
      ours: () => drain(parseLines(stream()), (value) => value),
      theirs: () => drain(readline.createInterface({ input: stream() }), JSON.parse),
    });
    yield { group: 'parseLines, against readline and JSON.parse', name, value: ratio(times) };
  }
}

module.exports = async function* () {
  yield* textFunctions();
  yield* lines();
};
