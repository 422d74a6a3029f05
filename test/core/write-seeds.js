'use strict';
// Writes each fixture to a file of its own in the given folder, for the C tests and the fuzzers.

const fs = require('node:fs');
const path = require('node:path');
const { readFixtures } = require('../support/fixtures');

const forms = [...readFixtures('forms'), ...readFixtures('generated').slice(0, 150)];
const texts = [
  ...forms.map(({ type, text }, i) => (type && i % 2 ? `${type} => ${text}` : text)),
  ...[...readFixtures('awkward'), ...readFixtures('player-replies')].map(({ text }) => text),
  ...new Set(readFixtures('forms').flatMap(({ type }) => type ?? [])),
];

fs.mkdirSync(process.argv[2], { recursive: true });
texts.forEach((text, i) => fs.writeFileSync(path.join(process.argv[2], `${i}`), text));
