'use strict';
// A test in another language steers the replay server by sending it this event, with an order in JSON.

const { failure } = require('./answers');
const { membersOf, readJson, writeJson } = require('./json');
const { answerIn, checkEvent } = require('./lines');
const { REFUSAL } = require('./refusal');
const { hasTextReply } = require('./requests');

/** @import { Double } from './double' */
/** @import { Event } from './lines' */

const CONTROL_EVENT = 'steve-parse-replay';

/**
 * @param {string} json
 * @param {Double} double
 * @param {(event: Event) => void} emit
 */
function carryOut(json, double, emit) {
  const order = readJson(json) ?? {};
  if (order.requests) return double.requests;
  if (order.unused) return double.script.unused();
  if (order.verify) return double.verify();
  if (order.emit) return emit(checkEvent({ ...order, event: order.emit }));
  if (!order.stub)
    throw new Error('An order has "requests", "unused", "verify", "emit" or "stub".');
  const answer = answerIn(membersOf(json), hasTextReply(Object(order.stub)));
  return void double.stubs.add(order.stub, () => answer);
}

/**
 * @param {Parameters<typeof carryOut>} order
 * @returns {import('./answers').Answer}
 */
function answerOrder(...order) {
  try {
    return { reply: Buffer.from(writeJson(carryOut(...order) ?? null)) };
  } catch (error) {
    return failure(REFUSAL + /** @type {Error} */ (error).message);
  }
}

module.exports = { CONTROL_EVENT, answerOrder };
