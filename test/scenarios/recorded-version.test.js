'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { VERSION } = require('../../lib/remote/install');
const { RECORDED_VERSION, target } = require('../support/steve');

if (!target.recording) {
  describe('the recordings', () => {
    it('are of the code that is installed in RV today', () => {
      const advice =
        'The code for RV has changed. Try it on the real player with `npm run record`.';
      assert.equal(fs.readFileSync(RECORDED_VERSION, 'utf8'), `${VERSION}\n`, advice);
    });
  });
}
