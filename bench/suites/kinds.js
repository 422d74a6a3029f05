'use strict';
// Kinds of JSON that the files hardly have.

const assert = require('node:assert/strict');
const { parse } = require('steve-parse');
const { flat, list, random, record, word } = require('../data');
const { race } = require('../measure');

const SIZES = { small: 3, large: 5000 };

const between = (least, most) => least + Math.floor(random() * (most - least + 1));

/** Sentences of random words, in the `letters` characters from `first` on. */
function prose(first, letters, gap) {
  const letter = () => String.fromCharCode(first.charCodeAt(0) + between(0, letters - 1));
  return () => list(between(2, 20), () => list(between(2, 9), letter).join('')).join(gap);
}

const cyrillic = prose('а', 32, ' ');

const KINDS = {
  records: record,
  'full-precision doubles': random,
  'Cyrillic text': cyrillic,
  'Japanese text': prose('ぁ', 86, '、'),
  'mixed scripts': () => `夜景 кадр ${word()} é 🎬 ショット`,
  'strings with escapes': () => `"${word()}"\n\t\\${word()}\\\n"\u0001`,
  'Windows paths': () => `C:\\shows\\${word()}\\${word().slice(between(0, 8))}\\plate.exr`,
};

/** As Python's json.dumps() writes it. */
function inAscii(json) {
  return json.replace(/[^\0-\x7f]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function caught(read, text) {
  try {
    return read(text);
  } catch (error) {
    return error;
  }
}

module.exports = function* () {
  const row = (name, { ours, theirs }) => ({
    group: 'parse on other JSON, against JSON.parse',
    name,
    value: theirs / ours,
  });
  function against(name, json) {
    const text = flat(json);
    assert.deepEqual(parse(text), JSON.parse(text));
    return row(name, race({ ours: () => parse(text), theirs: () => JSON.parse(text) }));
  }

  yield against('the text 1', '1');
  yield against('the text {"a":1}', '{"a":1}');
  for (const [size, count] of Object.entries(SIZES)) {
    for (const [kind, make] of Object.entries(KINDS)) {
      yield against(`${kind}, ${size}`, JSON.stringify(list(count, make)));
    }
    yield against(
      `Cyrillic in \\u escapes, ${size}`,
      inAscii(JSON.stringify(list(count, cyrillic))),
    );

    const broken = flat(JSON.stringify(list(count, record)).slice(0, -1));
    assert.equal(caught(parse, broken).code, 'ERR_STEVE_SYNTAX');
    yield row(
      `failing at the end, ${size}`,
      race({ ours: () => caught(parse, broken), theirs: () => caught(JSON.parse, broken) }),
    );
  }
  // So many that no cache remembers them from one call to the next.
  yield against(
    'keys that never repeat',
    JSON.stringify(list(30_000, () => ({ [word()]: 1, [word()]: 2 }))),
  );
  yield against(
    'one object of 20,000 keys',
    JSON.stringify(Object.fromEntries(list(20_000, (i) => [word(), i]))),
  );
};
