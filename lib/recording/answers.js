'use strict';
// What the user got: a value, an error, or for `eval` and `send` the reply itself.

const { isUtf8 } = require('node:buffer');
const { toJSON, toValue } = require('../parse/readers');
const { replyJson } = require('../remote/messages');
const { restoreResult } = require('../remote/values');
const { EXACT_JSON, unpackedJson, writeJson } = require('./json');
const { hasTextReply } = require('./requests');

/** @import { Request } from './requests' */

/**
 * @typedef {{ code: string, message: string }} Failure and any details
 * @typedef {{ json: string } | { error: Failure } | { reply: Buffer }} Answer a value is kept as
 *   JSON, since a JavaScript number would forget that it was a float
 */

const AGENT_MARKS = [...Buffer.from('=*~!')];
const STAND_IN = /"\$+(float|base64|value)"/;

/**
 * @param {any} error an Error, its members, or its message
 * @returns {{ error: Failure }}
 */
function failure(error) {
  if (typeof error !== 'object' || error === null) return failure({ message: String(error) });
  const { code, message, ...details } = error;
  return {
    error: { code: String(code ?? 'ERR_STEVE_REMOTE'), message: String(message), ...details },
  };
}

/**
 * @param {() => string} readValue gives its JSON
 * @returns {Answer}
 */
function valueOrFailure(readValue) {
  try {
    return { json: readValue() };
  } catch (error) {
    return failure(error);
  }
}

/**
 * @param {Request} request
 * @param {Buffer} reply
 * @returns {Answer}
 */
function readAnswer(request, reply) {
  if (hasTextReply(request) || !AGENT_MARKS.includes(reply[0])) return { reply };
  return valueOrFailure(() => unpackedJson(toJSON(replyJson(reply, request.partial), EXACT_JSON)));
}

/** @param {Failure} error */
function errorJson(error) {
  try {
    return writeJson(error);
  } catch {
    // What a stub throws may have anything for details.
    return writeJson({ code: error.code, message: error.message });
  }
}

/**
 * @param {Request} request
 * @param {Answer} answer
 * @returns {Buffer}
 */
function writeReply(request, answer) {
  if ('reply' in answer) return answer.reply;
  if ('json' in answer) return Buffer.from((STAND_IN.test(answer.json) ? '*' : '=') + answer.json);
  const { error } = answer;
  return Buffer.from(hasTextReply(request) ? `ERROR: ${error.message}` : `!${errorJson(error)}`);
}

/**
 * The members that stand for it on a line, as JavaScript values.
 * @param {Answer} answer
 */
function plainAnswer(answer) {
  if ('json' in answer) return { value: restoreResult(toValue(answer.json, EXACT_JSON)) };
  if ('error' in answer) return answer;
  return { reply: isUtf8(answer.reply) ? answer.reply.toString() : answer.reply };
}

module.exports = { failure, plainAnswer, readAnswer, valueOrFailure, writeReply };
