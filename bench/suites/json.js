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

// Whatever else came with the development tools. Nothing was tuned to the first three.
const INSTALLED = {
  'a package-lock.json': '../../package-lock.json',
  "ESLint's globals.json": 'globals/globals.json',
  "JSON Schema's draft 7": 'ajv/lib/refs/json-schema-draft-07.json',
  "TypeScript's messages in Russian": 'typescript/lib/ru/diagnosticMessages.generated.json',
  "TypeScript's messages in Japanese": 'typescript/lib/ja/diagnosticMessages.generated.json',
};

function* installedFiles() {
  const ratios = Object.entries(INSTALLED).map(([name, file]) => {
    const text = fs.readFileSync(require.resolve(file), 'utf8');
    assert.deepEqual(parse(text), JSON.parse(text));
    const times = race({ native: () => JSON.parse(text), parse: () => parse(text) });
    return [name, times.native / times.parse];
  });
  yield* withMean('parse on installed JSON files, against JSON.parse', ratios);
}

function* corpus(jsonFolder) {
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
}

module.exports = function* ({ jsonFolder }) {
  yield* corpus(jsonFolder);
  yield* installedFiles();
};
