'use strict';

const { readAddress } = require('../wire/address');

/** @typedef {{ connect?: string, tag?: string, timeout?: number, record?: string }} SteveFlags */

/**
 * @param {SteveFlags} flags
 * @returns {import('../../types/bridge').ConnectOptions}
 */
function connectOptions({ connect, tag, timeout, record }) {
  return { ...(connect === undefined ? {} : readAddress(connect)), tag, timeout, record };
}

module.exports = { connectOptions };
