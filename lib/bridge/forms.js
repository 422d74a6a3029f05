'use strict';
// The two forms in which a bridge gives results: values for a program, and JSON for the broker.

const { toJSON, toValue } = require('../parse/readers');
const { replyJson, replyValue } = require('../remote/messages');

/**
 * @typedef {object} Form
 * @property {(reply: Buffer, options: import('../../types').ParseOptions) => any} ofPrinted
 * @property {(reply: Buffer, partial?: boolean) => any} ofAgent
 * @property {boolean} packed whether it reads packed arrays
 */

/** @type {Form} */
const VALUES = { ofPrinted: toValue, ofAgent: replyValue, packed: true };

/**
 * The text is a string or its bytes.
 * @type {Form}
 */
const JSON_TEXT = { ofPrinted: toJSON, ofAgent: replyJson, packed: false };

module.exports = { JSON_TEXT, VALUES };
