'use strict';

const { toValue } = require('../parse/readers');
const { restoreResult } = require('../remote/values');
const { Bridge } = require('./bridge');
const { findPlayers } = require('./discovery');
const { launchLink } = require('./launch');
const { openLink } = require('./link');
const { replay } = require('../recording/replay');

/** @type {import('./bridge').Decode} */
function decode(text, options) {
  const value = toValue(text, options);
  const mayHaveFloats =
    options.dialect === 'json' && Buffer.isBuffer(text) && text.includes('$float');
  return mayHaveFloats ? restoreResult(value) : value;
}

/** @type {typeof import('../../types/connect').connect} */
async function connect(options = {}) {
  return new Bridge(/** @type {any} */ (await openLink(options)), decode);
}

/** @type {typeof import('../../types/connect').launch} */
async function launch(options = {}) {
  const { link, process } = await launchLink(options);
  return Object.assign(new Bridge(/** @type {any} */ (link), decode), { process });
}

/** @type {typeof import('../../types/connect').list} */
function list() {
  return findPlayers(process.env);
}

module.exports = { connect, launch, list, replay };
