'use strict';
// Loaded by `npm run test:rv`. Without a player it fails, so that nothing passes by skipping.

const { rvExecutable } = require('../../support/player');
const { stopSharedPlayer, target } = require('../../support/steve');

try {
  rvExecutable();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
target.live = true;

exports.mochaHooks = { afterAll: stopSharedPlayer };
