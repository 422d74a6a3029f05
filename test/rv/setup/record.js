'use strict';
// Loaded by `npm run record`, after live.js.

const fs = require('node:fs');
const { VERSION } = require('../../../lib/remote/install');
const { RECORDED_VERSION, target } = require('../../support/steve');

target.recording = true;

// Only a whole run that passed vouches for the code that is installed in RV.
process.on('exit', (status) => {
  const whole = !process.argv.some((argument) => /^(-g|-f|--grep|--fgrep)/.test(argument));
  if (status === 0 && whole) fs.writeFileSync(RECORDED_VERSION, `${VERSION}\n`);
});
