'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { parse, validate } = require('steve-parse');
const { race, withMean } = require('../measure');

/** npm's simdjson, if it is installed. When its addon is not built, it is JSON itself. */
function loadPeer() {
  try {
    return require('simdjson') === JSON ? null : require('simdjson');
  } catch {
    return null;
  }
}

module.exports = function* ({ jsonFolder }) {
  if (!jsonFolder) return console.log('\nGive a folder of JSON files to time them too.');
  const peer = loadPeer();
  const names = fs.readdirSync(jsonFolder).filter((name) => name.endsWith('.json'));
  const results = names.map((name) => {
    const bytes = fs.readFileSync(path.join(jsonFolder, name));
    const text = bytes.toString();
    assert.deepEqual(
      [parse(text), parse(bytes), validate(bytes)],
      [JSON.parse(text), JSON.parse(text), null],
    );
    const times = race({
      native: () => JSON.parse(text),
      parse: () => parse(text),
      nativeBytes: () => JSON.parse(bytes.toString()),
      parseBytes: () => parse(bytes),
      validate: () => validate(bytes),
      ...(peer && { peer: () => peer.parse(text) }),
    });
    return { name, times };
  });

  const ratios = (theirs, ours) =>
    results.map(({ name, times }) => [name, times[theirs] / times[ours]]);
  yield* withMean('parse on JSON, against JSON.parse', ratios('native', 'parse'));
  yield* withMean(
    'parse on JSON bytes, against toString and JSON.parse',
    ratios('nativeBytes', 'parseBytes'),
  );
  yield* withMean('validate on JSON bytes, against JSON.parse', ratios('native', 'validate'));
  if (peer) yield* withMean("parse on JSON, against npm's simdjson", ratios('peer', 'parse'));
};
