'use strict';
// A user's process has long since seen texts of every kind, and V8 runs code that has met many
// shapes more slowly than code that has met one. So every contender sees these before it is timed.

const { parse, stringify, toJSON } = require('steve-parse');
const { flat, list, replies, seededRandom } = require('./data');

const SHAPES = 400;
const OBJECTS_OF_EACH = 60;

function variedJson() {
  const random = seededRandom(7);
  const below = (limit) => Math.floor(random() * limit);
  const word = () =>
    random()
      .toString(36)
      .slice(2 + below(9));
  const scalars = [() => below(1e4), random, word, () => `кадр\n${word()}`, () => null, () => true];
  const pick = (choices) => choices[below(choices.length)];

  function shape(depth) {
    const nested = depth < 2 ? [shape(depth + 1)] : [];
    const kinds = [...scalars, ...nested, () => list(below(9), pick(scalars))];
    const fields = list(1 + below(12), () => [word(), pick(kinds)]);
    return () =>
      Object.fromEntries(fields.map(([key, make]) => [key, (below(20) ? make : pick(scalars))()]));
  }
  return list(SHAPES / 2, () => flat(JSON.stringify(list(OBJECTS_OF_EACH, shape(1)))));
}

function warmUp(jison) {
  for (const text of variedJson()) {
    for (const read of [JSON.parse, parse, toJSON]) read(text);
    parse(Buffer.from(text));
  }
  for (const { text } of replies()) for (const read of [jison.parse, parse, toJSON]) read(text);
  for (const value of [1, 'a', [1, 2], [0.5, 1 / 3], ['a', null], [[1.5], []]]) stringify(value);
}

module.exports = { warmUp };
