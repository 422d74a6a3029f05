'use strict';
// What the bridge and the agent say to each other.
//
// A request is a JSON object whose first key is the operation: {"call":"setFrame","args":[10]}.
// The flags "partial", "packed" and "capture" count by being there. A reply is a mark, then JSON:
//
//   =   a value
//   *   a value with stand-ins in it (values.js)
//   ~   the same, and some are {"$printed":TEXT}, which is in Mu's own words
//   !   a failure: {"code":…,"message":…}, and any details

const { steveError } = require('../errors');
const { toJSON, toValue } = require('../parse/readers');
const { restoreResult } = require('./values');

/** @import { ParseOptions } from '../../types' */

const [VALUE, WITH_STAND_INS, WITH_PRINTED, FAILURE] = Buffer.from('=*~!');
const PRINTED = /\{"\$printed":("[^"\\]*(?:\\.[^"\\]*)*")\}/g;

/** @type {ParseOptions} */
const EXACT_JSON = { dialect: 'json', bigint: true };

/**
 * The type in front lets a lone word, the name of a function, be a value.
 * @param {string} printed
 */
const asReply = (printed) => `any => ${printed}`;

/** @param {string} printed what Mu code threw */
function thrownMessage(printed) {
  if (!/^(exception: )?"/.test(printed)) return `The code threw ${printed}`;
  const thrown = toValue(asReply(printed), { dialect: 'steve' });
  return thrown.$values?.[0] ?? thrown;
}

/** @param {Buffer} reply */
function failureOf(reply) {
  if (reply[0] !== FAILURE) {
    const message = 'This application does not run Python and Mu as RV does. Use eval or send.';
    return steveError(reply.length ? 'ERR_STEVE_PROTOCOL' : 'ERR_STEVE_EMPTY', message);
  }
  const { code, message, thrown, ...details } = toValue(reply.subarray(1), EXACT_JSON);
  return steveError(code, thrown ? thrownMessage(message) : message, details);
}

/**
 * The JSON of a reply's value, stand-ins and all. Throws the failure that it reports.
 * @param {Buffer} reply
 * @param {boolean} [partial]
 * @returns {Buffer | string}
 */
function replyJson(reply, partial) {
  const mark = reply[0];
  if (mark === VALUE || mark === WITH_STAND_INS) return reply.subarray(1);
  if (mark !== WITH_PRINTED) throw failureOf(reply);
  return reply
    .toString('utf8', 1)
    .replace(PRINTED, (_, text) =>
      toJSON(asReply(toValue(text, EXACT_JSON)), { dialect: 'steve', partial }),
    );
}

/**
 * @param {Buffer} reply
 * @param {boolean} [partial]
 */
function replyValue(reply, partial) {
  const value = toValue(replyJson(reply, partial), EXACT_JSON);
  return reply[0] === VALUE ? value : restoreResult(value);
}

module.exports = { replyJson, replyValue };
