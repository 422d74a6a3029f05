'use strict';

const { format, parse, tokenize, validate } = require('steve-parse');
const awkward = require('../awkward');
const { flat } = require('../data');
const { raceOnce } = require('../measure');

const everything = (text) => () =>
  void [validate(text) ?? parse(text), tokenize(text), format(text)];

module.exports = async function* () {
  for (const [name, make] of Object.entries(awkward)) {
    const times = await raceOnce({
      small: everything(flat(make(1e5))),
      large: everything(flat(make(1e6))),
    });
    yield {
      group: 'time for awkward input at ten times the size (10 is linear)',
      name,
      value: times.large / times.small,
    };
  }
};
