'use strict';

const { NOT_FINITE, toValue } = require('../parse/readers');
const { Bridge } = require('./bridge');
const { openConnection } = require('./open');
const { Recorder } = require('../recording/recording');
const { replay } = require('../recording/replay');

/**
 * Python's NaN and infinities arrive as toJSON writes them: {"$float":"NaN"}.
 * @param {any} value
 */
function restoreFloats(value) {
  const root = [value];
  for (const containers = [root]; containers.length > 0;) {
    const container = /** @type {any} */ (containers.pop());
    for (const [key, item] of Object.entries(container)) {
      if (typeof item !== 'object' || item === null) continue;
      const isFloat = NOT_FINITE.includes(item.$float) && Object.keys(item).length === 1;
      if (isFloat) container[key] = Number(item.$float);
      else containers.push(item);
    }
  }
  return root[0];
}

/** @type {import('./bridge').Decode} */
function decode(text, options) {
  const value = toValue(text, options);
  const mayHaveFloats =
    options.dialect === 'json' && Buffer.isBuffer(text) && text.includes('$float');
  return mayHaveFloats ? restoreFloats(value) : value;
}

/** @type {typeof import('../../types/bridge').connect} */
async function connect(options = {}) {
  const recorder = options.record === undefined ? undefined : new Recorder(options.record);
  try {
    const connection = await openConnection(options, recorder);
    connection.closed.then(() => recorder?.close());
    return new Bridge(connection, decode);
  } catch (error) {
    recorder?.close();
    throw error;
  }
}

module.exports = { connect, replay };
