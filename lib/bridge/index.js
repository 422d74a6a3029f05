'use strict';

const { Bridge } = require('./bridge');
const { findPlayers } = require('./discovery');
const { launchLink } = require('./launch');
const { openLink } = require('./link');
const { replay } = require('../recording/replay');

/** @type {typeof import('../../types/connect').connect} */
async function connect(options = {}) {
  return new Bridge(await openLink(options));
}

/** @type {typeof import('../../types/connect').launch} */
async function launch(options = {}) {
  const { link, process } = await launchLink(options);
  return Object.assign(new Bridge(link), { process });
}

/** @type {typeof import('../../types/connect').list} */
function list() {
  return findPlayers(process.env);
}

module.exports = { connect, launch, list, replay };
