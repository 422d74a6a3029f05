'use strict';

const fs = require('node:fs');
const path = require('node:path');

/** Undoes the JSON for values that JSON cannot write. */
function revive(key, value) {
  if (value?.$float) return Number(value.$float);
  return value?.$bigint ? BigInt(value.$bigint) : value;
}

function fixturePath(name) {
  return path.join(__dirname, '..', 'fixtures', `${name}.jsonl`);
}

function readFixtures(name) {
  const lines = fs.readFileSync(fixturePath(name), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line, revive));
}

module.exports = { fixturePath, readFixtures, revive };
