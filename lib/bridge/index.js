'use strict';

const { toValue } = require('../parse/readers');
const { restoreResult } = require('../remote/values');
const { Bridge } = require('./bridge');
const { openConnection } = require('./open');
const { Recorder } = require('../recording/recording');
const { replay } = require('../recording/replay');

/** @type {import('./bridge').Decode} */
function decode(text, options) {
  const value = toValue(text, options);
  const mayHaveFloats =
    options.dialect === 'json' && Buffer.isBuffer(text) && text.includes('$float');
  return mayHaveFloats ? restoreResult(value) : value;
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
