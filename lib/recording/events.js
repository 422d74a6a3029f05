'use strict';
// Events as frames.

const { frame } = require('../wire/frames');

/**
 * @param {string} event
 * @param {string | Buffer} content
 * @param {string} [contentType]
 */
function readEvent(event, content, contentType) {
  return { event, content, details: contentType ? { contentType } : {} };
}

/** @param {Required<import('./lines').Event>} event */
const writeEvent = ({ event, content }) => frame('MESSAGE', `EVENT ${event} * ${content}`);

module.exports = { readEvent, writeEvent };
