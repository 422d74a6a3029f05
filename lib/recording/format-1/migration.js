'use strict';
// Format 1 holds what 0.1.0 put on the wire. This reads it as 0.1.0 did, and gives the requests and
// answers that the user saw.

const { isUtf8 } = require('node:buffer');
const { steveError } = require('../../errors');
const { toJSON, toValue } = require('../../parse/readers');
const { valueOrFailure } = require('../answers');
const { EXACT_JSON } = require('../json');
const { readRequest } = require('../requests');

/** @import { Request } from '../requests' */

const INSTALL =
  'if (runtime.symbol_is_nil(runtime.symbol_from_name(runtime.intern_name("steve_parse_';
const HELPER_CALL = /^steve_parse_(?:query|events)_\d+\.(\w+)\((".*")\);$/s;
const MU_STRING = /"([^"\\]*(?:\\.[^"\\]*)*)"/g;
const PYTHON_START =
  "(lambda j, v: j.dumps(j.loads(j.dumps(v), parse_constant=lambda c: {'$float': c})))" +
  "(__import__('json'), eval(";
// The start of a key that meant nothing to 0.1.0, and is escaped today: see remote/values.js.
const RESERVED_SINCE = /[{,]"(?=\$+(?:\$float|base64|value)":)/g;

/**
 * Undoes stringify(), which writes control characters in octal.
 * @param {string} source
 */
function stringsIn(source) {
  return Array.from(source.matchAll(MU_STRING), ([, text]) =>
    text.replace(/\\([0-7]{3}|.)/g, (_, c) => (c[1] ? String.fromCharCode(parseInt(c, 8)) : c)),
  );
}

/** @param {Buffer} reply */
function notEmpty(reply) {
  if (reply.length > 0) return reply;
  throw steveError(
    'ERR_STEVE_EMPTY',
    'The reply is empty. Steve answers so after some syntax errors, or if nothing handles the event.',
  );
}

/** @param {string} printed `exception: "…"` */
const exceptionMessage = (printed) => toValue(printed, { dialect: 'steve' }).$values[0];

/**
 * The reply is a printed string that starts with a letter: J before JSON, S before a pair of the
 * value and 0, E before an exception, and C before one from the compiler.
 * @param {Buffer} reply
 * @param {import('../../../types').ParseOptions} [options]
 */
function queryJson(reply, { partial, structs } = {}) {
  if (!isUtf8(notEmpty(reply))) throw steveError('ERR_STEVE_ENCODING', 'The reply is not UTF-8.');
  const printed = reply.toString();
  const content = printed.slice(2, -1).replaceAll('\\"', '"');
  switch (printed.slice(0, 2)) {
    case '"J':
      return toJSON(content, EXACT_JSON);
    case '"S': {
      const text = `any => ${content.slice('('.length, -', 0)'.length)}`;
      const hasStructs = /\w \{/.test(text);
      return toJSON(text, { dialect: 'steve', partial, structs: hasStructs ? structs : undefined });
    }
    case '"E':
      throw steveError('ERR_STEVE_REMOTE', exceptionMessage(content));
    case '"C': {
      const message = exceptionMessage(content);
      const reason =
        message === 'unknown exception' ? 'a name is unknown, or arguments do not fit' : message;
      throw steveError('ERR_STEVE_REMOTE', `Steve could not compile the code: ${reason}.`);
    }
    default:
      if (printed.startsWith('ERROR:')) throw steveError('ERR_STEVE_REMOTE', printed.trimEnd());
      throw steveError('ERR_STEVE_PROTOCOL', 'This application does not run Mu queries. Use eval.');
  }
}

/** @param {Buffer} reply */
function pythonJson(reply) {
  if (notEmpty(reply)[0] !== '<'.charCodeAt(0)) {
    return toJSON(reply, EXACT_JSON).replace(RESERVED_SINCE, '$&$$');
  }
  throw steveError('ERR_STEVE_REMOTE', reply.toString().replace(/^<(?:class|type) '(.*?)'>/, '$1'));
}

/** @param {Buffer} reply */
function acknowledgement(reply) {
  toValue(notEmpty(reply), { dialect: 'steve' });
  return 'null';
}

class Migration {
  /** @type {Record<string, string[]>} the field names that 0.1.0 asked RV for */
  #structs = Object.create(null);
  #session;

  /** @param {import('../session').Session} session to fill */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Record<string, any>} members of a line
   * @param {number} line
   */
  read({ event, request: text, reply, replyBase64, content }, line) {
    if (typeof event === 'string' && typeof content === 'string') {
      return this.#session.addEvent({ event, content });
    }
    if (![event, text, reply ?? replyBase64].every((field) => typeof field === 'string')) {
      throw new Error('It is neither a request with its reply nor an event.');
    }
    const bytes = Buffer.from(reply ?? replyBase64, reply ? 'utf8' : 'base64');
    const exchange = this.#exchangeOf(event, text, bytes);
    if (exchange) this.#session.addExchange({ ...exchange, events: [] }, line);
  }

  /**
   * @param {string} event
   * @param {string} text
   * @param {Buffer} reply
   * @returns {Omit<import('../lines').Exchange, 'events'> | undefined} none for the bridge's own
   */
  #exchangeOf(event, text, reply) {
    if (event === 'remote-pyeval' && text.startsWith(PYTHON_START)) {
      const python = toValue(text.slice(PYTHON_START.length, -'))'.length), EXACT_JSON);
      return { request: { python }, answerTo: () => valueOrFailure(() => pythonJson(reply)) };
    }
    if (event === 'remote-eval' && text.startsWith(INSTALL)) return undefined;

    const [, helper, source] = (event === 'remote-eval' && HELPER_CALL.exec(text)) || [];
    const [first, second] = stringsIn(source ?? '');
    switch (helper) {
      case 'query':
        return {
          request: { query: first + second },
          answerTo: (asked) => this.#result(reply, asked),
        };
      case 'fields':
        return void this.#learnFields(first, reply);
      case 'subscribe':
        return {
          request: { subscribe: first },
          answerTo: () => valueOrFailure(() => acknowledgement(reply)),
        };
      case 'unsubscribe':
        return undefined;
      default:
        return { request: readRequest({ event, text }), answerTo: () => ({ reply }) };
    }
  }

  /**
   * 0.1.0 applied these options to the reply, so they are in no recorded request.
   * @param {Buffer} reply
   * @param {Request} asked
   */
  #result(reply, { partial, structs }) {
    return valueOrFailure(() =>
      queryJson(reply, { partial, structs: { ...this.#structs, ...structs } }),
    );
  }

  /**
   * @param {string} type
   * @param {Buffer} reply
   */
  #learnFields(type, reply) {
    const answer = valueOrFailure(() => queryJson(reply));
    const fields = 'json' in answer && toValue(answer.json, EXACT_JSON);
    // A class that inherits two fields of one name keeps its $values.
    if (Array.isArray(fields) && new Set(fields).size === fields.length) {
      this.#structs[type] ??= fields;
    }
  }
}

module.exports = { Migration };
