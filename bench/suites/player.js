'use strict';
// The real player's recorded replies, which nothing was tuned to. Each round reads all those of one
// size in turn, so that the processor cannot learn any one text by heart.

const assert = require('node:assert/strict');
const { parse, validate } = require('steve-parse');
const { flat, playerReplies } = require('../data');
const { race, withMean } = require('../measure');

const SIZES = {
  'under 10 bytes': [0, 10],
  '10 to 99 bytes': [10, 100],
  '100 to 999 bytes': [100, 1000],
  '1 KB or more': [1000, Infinity],
};

function bySize(inputs, theirs) {
  for (const input of inputs) assert.deepEqual(parse(input), theirs(input));
  return Object.entries(SIZES).map(([name, [least, limit]]) => {
    const alike = inputs.filter(({ length }) => length >= least && length < limit);
    const times = race({
      ours: () => alike.map((input) => parse(input)),
      theirs: () => alike.map((input) => theirs(input)),
    });
    return [name, times.theirs / times.ours];
  });
}

module.exports = function* ({ jison }) {
  const whole = playerReplies().filter(({ text }) => !validate(text));
  yield* withMean(
    "parse on the real player's replies, against Jison",
    bySize(
      whole.map(({ text }) => flat(text)),
      (text) => jison.parse(text),
    ),
  );
  yield* withMean(
    "parse on the real player's results as JSON bytes, against toString and JSON.parse",
    bySize(
      playerReplies().map(({ python = null }) => Buffer.from(JSON.stringify(python))),
      (bytes) => JSON.parse(bytes.toString()),
    ),
  );
};
