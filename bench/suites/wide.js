'use strict';
// Every other function and kind of input, each beside the nearest thing that Node has.

const assert = require('node:assert/strict');
const readline = require('node:readline');
const { Readable } = require('node:stream');
const { format, parse, parseLines, stringify, tokenize } = require('steve-parse');
const { flat, list, seededRandom } = require('../data');
const { race, raceOnce } = require('../measure');

const SIZES = { small: 3, large: 5000 };
const TOKEN = /"(?:[^"\\]|\\.)*"|[^\s,:[\]{}]+|\S/g;

const random = seededRandom();
const word = () => random().toString(36).slice(2);
const record = (i) => ({
  id: i,
  name: word(),
  ratio: Number(random().toFixed(3)),
  tags: [word(), 'b'],
});
const ratio = ({ ours, theirs }) => theirs / ours;

const JSON_KINDS = {
  records: (count) => list(count, record),
  'non-ASCII text': (count) => list(count, () => `夜景 кадр ${word()} é 🎬 ショット`),
  'escape-heavy text': (count) => list(count, () => `"${word()}"\n\t\\${word()}\\\n"\u0001`),
  'full-precision doubles': (count) => list(count, random),
};

function caught(work) {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

function* parsing() {
  const group = 'parse on other JSON, against JSON.parse';
  const against = (name, text) => {
    assert.deepEqual(parse(text), JSON.parse(text));
    return {
      group,
      name,
      value: ratio(race({ ours: () => parse(text), theirs: () => JSON.parse(text) })),
    };
  };
  yield against('the text 1', '1');
  yield against('the text {"a":1}', '{"a":1}');
  for (const [size, count] of Object.entries(SIZES)) {
    for (const [kind, make] of Object.entries(JSON_KINDS)) {
      yield against(`${kind}, ${size}`, flat(JSON.stringify(make(count))));
    }
    const broken = flat(JSON.stringify(list(count, record)).slice(0, -1));
    assert.equal(caught(() => parse(broken)).code, 'ERR_STEVE_SYNTAX');
    const times = race({
      ours: () => caught(() => parse(broken)),
      theirs: () => caught(() => JSON.parse(broken)),
    });
    yield { group, name: `failing at the end, ${size}`, value: ratio(times) };
  }
  // So many that the bounded cache of shapes forgets them between calls.
  yield against(
    'keys that never repeat',
    flat(JSON.stringify(list(50_000, () => ({ [word()]: 1, [word()]: 2 })))),
  );
}

function* textFunctions() {
  for (const [size, count] of Object.entries(SIZES)) {
    const text = flat(JSON.stringify(list(count, record)));
    const [numbers, strings] = [list(count, () => Number(random().toFixed(4))), list(count, word)];
    assert.deepEqual(
      [tokenize(text), JSON.parse(format(text))],
      [text.match(TOKEN), JSON.parse(text)],
    );
    assert.deepEqual([parse(stringify(numbers)), parse(stringify(strings))], [numbers, strings]);
    const races = {
      'tokenize, against a regular expression': [() => tokenize(text), () => text.match(TOKEN)],
      'format, against JSON.parse and stringify': [
        () => format(text),
        () => JSON.stringify(JSON.parse(text), null, 2),
      ],
      'stringify floats, against JSON.stringify': [
        () => stringify(numbers),
        () => JSON.stringify(numbers),
      ],
      'stringify strings, against JSON.stringify': [
        () => stringify(strings),
        () => JSON.stringify(strings),
      ],
    };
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
  yield* parsing();
  yield* textFunctions();
  yield* lines();
};
