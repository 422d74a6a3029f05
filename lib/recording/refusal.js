'use strict';
// How the replay server says that it has no answer. RV would say nothing that `send` takes for a failure.

const { steveError } = require('../errors');

const REFUSAL = 'replay: ';
const TEXT_REFUSAL = Buffer.from(`ERROR: ${REFUSAL}`);

/** @param {Buffer} reply */
function throwIfRefusal(reply) {
  if (!TEXT_REFUSAL.equals(reply.subarray(0, TEXT_REFUSAL.length))) return;
  throw steveError('ERR_STEVE_REMOTE', reply.toString());
}

module.exports = { REFUSAL, throwIfRefusal };
