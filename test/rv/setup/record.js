'use strict';
// Loaded by `npm run record`, after live.js.

const fs = require('node:fs');
const { VERSION } = require('../../../lib/remote/install');
const { RECORDED_VERSION, target } = require('../../support/steve');

target.recording = true;

const hasPassed = ({ tests, suites }) =>
  tests.every((test) => test.isPassed() || test.isPending()) && suites.every(hasPassed);

exports.mochaHooks = {
  // Only a whole run that passed vouches for the code that is installed in RV.
  afterAll() {
    if (hasPassed(this.test.parent)) fs.writeFileSync(RECORDED_VERSION, `${VERSION}\n`);
  },
};
