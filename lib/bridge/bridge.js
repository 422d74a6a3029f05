'use strict';
// What can be asked of Steve over one connection.

const { isUint8Array } = require('node:util').types;
const { argumentError, steveError } = require('../errors');
const { toValue } = require('../parse/readers');
const { FieldNames, mayHoldStructs } = require('./field-names');
const { helperCall, installCode } = require('./remote/modules');
const { callCode, fillTemplate, splitQuery } = require('../mu/source');
const { evalValue, pythonCode, pythonValue, queryValue, replyText } = require('./replies');
const { promised } = require('../wire/request');
const { Subscriptions } = require('./subscriptions');

/** @import { Input, ParseOptions } from '../../types' */
/** @import * as Types from '../../types/bridge' */
/** @import { Helper } from './remote/modules' */

/**
 * What a bridge makes of a value's text: a value for users, and JSON for the broker.
 * @typedef {(text: Input, options: ParseOptions) => any} Decode
 */

/**
 * RV cuts text at a NUL, and UTF-8 has no lone surrogates.
 * @param {unknown} text
 * @param {string} what
 */
function checkText(text, what) {
  if (typeof text !== 'string') throw argumentError(`The ${what} must be a string.`);
  if (text.includes('\0') || !text.isWellFormed()) {
    throw steveError('ERR_STEVE_VALUE', `The ${what} has a NUL or a lone surrogate in it.`);
  }
  return text;
}

/**
 * Spaces part the words of a message, and these marks the parameters of a data event.
 * @param {unknown} word
 * @param {string} what
 */
function checkWord(word, what, pattern = /^[^\s\p{Cc}]{1,1024}$/u) {
  if (pattern.test(checkText(word, what))) return;
  throw argumentError(`${JSON.stringify(word)} is not a valid ${what}.`);
}

/** @type {ParseOptions} */
const STEVE = { dialect: 'steve' };
const DATA_PARAMETER = /^[^\s\p{Cc}(),]{1,1024}$/u;
const FUNCTION_NAME = /^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$/;

/** @implements {Types.Bridge} */
class Bridge {
  /** @type {Set<Helper>} */
  #installed = new Set();
  #connection;
  #decode;

  #fieldNames = new FieldNames((type) =>
    this.#callHelper('query', 'fields', [type], (reply) => toValue(queryValue(reply).text)),
  );

  #subscriptions = new Subscriptions((change, event) =>
    this.#callHelper('events', change, [event, this.#connection.name], acknowledge),
  );

  /**
   * @param {import('../wire/connection').Connection} connection
   * @param {Decode} decode
   */
  constructor(connection, decode) {
    this.#connection = connection;
    this.#decode = decode;
    this.closed = connection.closed;
    connection.onEvent = (event, content) => this.#subscriptions.deliver(event, content);
  }

  /**
   * @param {string | TemplateStringsArray} expression
   * @param {...any} rest the options, or a template's values
   */
  async query(expression, ...rest) {
    if (typeof expression === 'string' || !Array.isArray(expression?.raw)) {
      return this.#query(splitQuery(checkText(expression, 'expression')), rest[0]);
    }
    return this.#query(splitQuery(fillTemplate(expression, rest)));
  }

  /** @type {Types.Bridge['call']} */
  async call(name, ...args) {
    checkWord(name, 'function name', FUNCTION_NAME);
    return this.#query(['', callCode(name, args)]);
  }

  /** @type {Types.Bridge['eval']} */
  eval(code, options) {
    return promised((outcome) => this.startEval(code, outcome, options));
  }

  /**
   * eval() for the broker, whose hottest path this is.
   * @param {string} code
   * @param {import('../wire/request').Outcome<any>} outcome
   * @param {Types.ValueOptions} [options]
   */
  startEval(code, outcome, options) {
    const interpret = options
      ? (/** @type {Buffer} */ reply) => this.#decodeValue(evalValue(reply), options)
      : this.#interpretEval;
    this.#connection.startRequest(
      'remote-eval',
      `${checkText(code, 'code')}\n;`,
      interpret,
      outcome,
      options,
    );
  }

  /** @param {Buffer} reply */
  #interpretEval = (reply) => this.#decode(evalValue(reply).text, STEVE);

  /** @type {Types.Bridge['python']} */
  async python(expression, options) {
    /** @param {Buffer} reply */
    const interpret = (reply) => this.#decodeValue(pythonValue(reply));
    const code = pythonCode(checkText(expression, 'expression'));
    return this.#connection.request('remote-pyeval', code, interpret, options);
  }

  /** @type {Types.Bridge['send']} */
  async send(event, text = '', options = undefined) {
    checkWord(event, 'event name');
    return this.#connection.request(event, checkText(text, 'text'), replyText, options);
  }

  /** @type {Types.Bridge['sendData']} */
  async sendData(event, data, contentType = 'application/octet-stream') {
    checkWord(event, 'event name', DATA_PARAMETER);
    checkWord(contentType, 'content type', DATA_PARAMETER);
    if (!isUint8Array(data) || data.length === 0) {
      throw argumentError('The data must be a Buffer or Uint8Array of at least one byte.');
    }
    const header = Buffer.from(`DATAEVENT(${event},*,${contentType}) ${data.length} `);
    return this.#connection.post(Buffer.concat([header, data]));
  }

  /** @type {Types.Bridge['subscribe']} */
  async subscribe(event, listener) {
    checkWord(event, 'event name');
    if (typeof listener !== 'function') throw argumentError('The listener must be a function.');
    await this.#subscriptions.add(event, listener);
    return () => this.unsubscribe(event, listener);
  }

  /** @type {Types.Bridge['unsubscribe']} */
  unsubscribe(event, listener) {
    return this.#subscriptions.remove(event, listener);
  }

  /** @type {Types.Bridge['ping']} */
  async ping(options) {
    return this.#connection.ping(options);
  }

  close() {
    this.#subscriptions.abandon();
    return this.#connection.close();
  }

  /**
   * @param {[statements: string, expression: string]} code
   * @param {Types.ValueOptions} [options]
   */
  async #query(code, options) {
    const interpret = (/** @type {Buffer} */ reply) => ({ reply, value: queryValue(reply) });
    const { reply, value } = await this.#callHelper('query', 'query', code, interpret, options);
    const text = /** @type {string} */ (value.text);
    const named = value.dialect === 'steve' && mayHoldStructs(text);
    const structs = named
      ? { ...(await this.#fieldNames.structsIn(text)), ...options?.structs }
      : undefined;
    try {
      return this.#decodeValue(value, { partial: options?.partial, structs });
    } catch (error) {
      throw Object.assign(/** @type {Error} */ (error), { reply: reply.toString() });
    }
  }

  /**
   * @param {import('./replies').ValueText} value
   * @param {Types.ValueOptions} [options]
   */
  #decodeValue({ text, dialect }, options) {
    const { partial, structs } = options ?? {};
    return this.#decode(text, { dialect, partial, structs, bigint: true });
  }

  /**
   * The call goes right behind the installing, without waiting, so that requests keep their order.
   * @template T
   * @param {Helper} helper
   * @param {string} name
   * @param {string[]} args
   * @param {(reply: Buffer) => T} interpret
   * @param {Types.RequestOptions} [options]
   */
  async #callHelper(helper, name, args, interpret, options) {
    const code = helperCall(helper, name, ...args);
    if (!this.#installed.has(helper)) {
      // If this fails, so does the call, and the next one tries again.
      this.#connection
        .request('remote-eval', installCode(helper), acknowledge, { timeout: 0 })
        .catch(() => this.#installed.delete(helper));
      this.#installed.add(helper);
    }
    return this.#connection.request('remote-eval', code, interpret, options);
  }
}

/**
 * For code whose value does not matter: throws if it failed.
 * @param {Buffer} reply
 */
function acknowledge(reply) {
  toValue(evalValue(reply).text, STEVE);
}

module.exports = { Bridge };
