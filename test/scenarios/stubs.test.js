'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { ownStubs, readApi, shippedFiles } = require('../../lib/stubs');
const { ROOT, runCommand } = require('../support/processes');
const { scenario } = require('../support/steve');

let api;

scenario('stubs', {
  async 'the shipped declarations and constants are those of the player'(rv) {
    api = await readApi((name) => rv.describeModule(name));
    for (const [file, text] of Object.entries(shippedFiles(api))) {
      const shipped = fs.readFileSync(path.join(ROOT, file), 'utf8');
      assert.ok(shipped === text, `${file} is out of date. Write it with \`npm run stubs\`.`);
    }
  },

  async "the command prints a user's own"(_, { env }) {
    const expected = { stdout: ownStubs(api, 'python'), stderr: '', status: 0 };
    assert.deepEqual(await runCommand(['stubs', '--python', '--no-docs'], { env }), expected);
  },
});
