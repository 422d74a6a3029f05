'use strict';
// Answers that a test gives, which go before the recording's.

const { isNativeError } = require('node:util').types;
const { argumentError } = require('../errors');
const { failure } = require('./answers');
const { isRecord, writeJson } = require('./json');
const { KEYS } = require('./keys');
const { hasTextReply, plainRequest, tidy } = require('./requests');

/** @import { Answer } from './answers' */
/** @import { Request } from './requests' */
/** @typedef {(request: Request) => Answer | Promise<Answer>} Responder */

/**
 * @param {Request} request
 * @param {unknown} value
 * @returns {Answer}
 */
function answerWith(request, value) {
  if (isNativeError(value)) return failure(value);
  if (!hasTextReply(request)) return { json: writeJson(value ?? null) };
  if (typeof value === 'string') return { reply: Buffer.from(value) };
  throw argumentError('A stub of eval or send gives the text of the reply.');
}

/**
 * @param {unknown} given a value, an error, or a function that gives or throws one
 * @returns {Responder}
 */
function responderFor(given) {
  return async (request) => {
    const plain = plainRequest(tidy(request));
    const { args = [], named } = plain;
    const input = 'call' in plain ? [...args, ...(named ? [named] : [])] : [plain];
    try {
      return answerWith(request, await (typeof given === 'function' ? given(...input) : given));
    } catch (error) {
      return failure(error);
    }
  };
}

/**
 * Whether a request has each of these members, as a recording would judge.
 * @param {Request} pattern
 */
function testFor(pattern) {
  const keys = KEYS.filedUnder(pattern);
  return (/** @type {Request} */ request) => {
    const members = Object.entries(request).filter(([name]) => name in pattern);
    return KEYS.soughtBy(Object.fromEntries(members)).some((key) => keys.includes(key));
  };
}

class Stubs {
  /** @type {{ covers: (request: Request) => boolean, respond: Responder }[]} */
  #stubs = [];

  /**
   * @param {unknown} which a command's name, or some members of a request
   * @param {Responder} respond
   * @returns {() => void} removes it
   */
  add(which, respond) {
    const pattern = typeof which === 'string' ? { call: which } : which;
    if (!isRecord(pattern) || Object.keys(pattern).length === 0) {
      throw argumentError("Stub a command's name, or a request such as { getProperty: name }.");
    }
    const stub = { covers: testFor(pattern), respond };
    this.#stubs.push(stub);
    return () => void (this.#stubs = this.#stubs.filter((other) => other !== stub));
  }

  /**
   * @param {Request} request
   * @returns {Responder | undefined} the latest
   */
  find(request) {
    return this.#stubs.findLast(({ covers }) => covers(request))?.respond;
  }
}

module.exports = { Stubs, responderFor };
