'use strict';

const { readAddress } = require('../wire/address');

/**
 * @typedef {object} SteveFlags
 * @property {string} [connect]
 * @property {string} [tag]
 * @property {boolean} [wait]
 * @property {boolean} [reconnect]
 * @property {number} [timeout]
 * @property {string} [record]
 */

/**
 * @param {SteveFlags} flags
 * @returns {import('../../types/bridge').ConnectOptions}
 */
function connectOptions({ connect, tag, wait, reconnect, timeout, record }) {
  const address = connect === undefined ? {} : readAddress(connect);
  return { ...address, tag, wait, reconnect, timeout, record };
}

module.exports = { connectOptions };
