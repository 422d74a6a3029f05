'use strict';
// How events travel. The agent wraps each in an event of one name, as JSON:
//
//   EVENT steve-parse-event * {"event":"key-down--a","details":{"key":97,"modifiers":[]}}
//
// Its "content" is text or {"$base64":"…"}. Data events go as they came, in a DATAEVENT, and
// anybody's code in RV can send a plain EVENT.

const { isRegExp } = require('node:util').types;
const { argumentError } = require('../errors');
const { toValue } = require('../parse/readers');
const { frame } = require('../wire/frames');
const { AGENT_EVENT } = require('./install');
const { fromBase64, writeValue } = require('./values');

/** @import { SteveEvent } from '../../types/bridge' */
/** @typedef {SteveEvent & { content: string | Buffer }} Received */

const WRAPPER = 'steve-parse-event';

/**
 * @param {string} name
 * @param {string | Buffer} content
 * @param {string} [contentType] of a data event
 * @returns {Received}
 */
function readEvent(name, content, contentType) {
  const unwrapped = name === WRAPPER && unwrap(content);
  return unwrapped || { event: name, content, details: contentType ? { contentType } : {} };
}

/**
 * Null if it is not of the agent's making.
 * @param {string | Buffer} json
 * @returns {Received | null}
 */
function unwrap(json) {
  try {
    const { event, content = '', details = {} } = toValue(json, { dialect: 'json' });
    if (typeof event !== 'string') return null;
    const isText = typeof content === 'string';
    return { event, content: isText ? content : fromBase64(content.$base64), details };
  } catch {
    return null;
  }
}

/**
 * The frame that readEvent() reads this from.
 * @param {Pick<SteveEvent, 'event'> & Partial<SteveEvent>} event
 */
function writeEvent({ event, content, details }) {
  return frame('MESSAGE', `EVENT ${WRAPPER} * ${writeValue({ event, content, details })}`);
}

/**
 * A name or a pattern, as a value for JSON.
 * @param {string | RegExp} which
 */
function writeWhich(which) {
  if (!isRegExp(which)) return which;
  return which.flags ? { $pattern: which.source, $flags: which.flags } : { $pattern: which.source };
}

/**
 * @param {any} value
 * @returns {string | RegExp}
 */
function readWhich(value) {
  if (typeof value === 'string') return value;
  const { $pattern, $flags = '' } = value ?? {};
  if (typeof $pattern !== 'string' || typeof $flags !== 'string') {
    throw argumentError('The event must be a name, or {"$pattern":"…"}.');
  }
  try {
    return new RegExp($pattern, $flags);
  } catch (error) {
    throw argumentError(/** @type {Error} */ (error).message);
  }
}

/**
 * Tells the agent that none of the client's patterns matches a name. It has no reply.
 * @param {string} name
 */
function muteFrame(name) {
  return Buffer.from(frame('MESSAGE', `EVENT ${AGENT_EVENT} * ${writeValue({ mute: name })}`));
}

module.exports = { muteFrame, readEvent, readWhich, writeEvent, writeWhich };
