'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('../support/processes');

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');

describe('docs/recordings.md', () => {
  for (const file of [
    'test/recording/example.test.js',
    'examples/test_middle.py',
    'examples/middle.jsonl',
  ]) {
    it(`shows ${file} as it is`, () => {
      assert.ok(read('docs/recordings.md').includes(read(file).replace("'use strict';\n\n", '')));
    });
  }
});
