'use strict';
// What can be asked of Steve.

const { isUtf8 } = require('node:buffer');
const { isUint8Array } = require('node:util').types;
const { argumentError, steveError } = require('../errors');
const { asStatements } = require('../mu/source');
const { withLiterals } = require('../mu/template');
const { throwIfRefusal } = require('../recording/refusal');
const { Agent } = require('../remote/agent');
const requests = require('../remote/requests');
const { withKeysEscaped } = require('../remote/values');
const { promised } = require('../wire/request');
const { moduleOf } = require('./commands');
const { DATA_PARAMETER, checkWord, namesAndPatterns } = require('./event-names');
const { EventStream, firstOf } = require('./event-stream');
const { VALUES } = require('./forms');
const { PixelSender, readTile } = require('./pixels');
const { mergeOptions } = require('./request-options');
const { Subscriptions } = require('./subscriptions');

/** @import * as Types from '../../types/bridge' */
/** @import { Flags, OpenRequest } from '../remote/requests' */
/** @import { Outcome } from '../wire/request' */
/** @import { Link } from './link' */

const { checkText } = requests;

/** @type {Types.AnyOptions} */
const NO_OPTIONS = {};

/** @param {Buffer} reply */
function notEmpty(reply) {
  if (reply.length > 0) return reply;
  throw steveError(
    'ERR_STEVE_EMPTY',
    'The reply is empty. Steve answers so after some syntax errors, or if nothing handles the event.',
  );
}

/** @param {Buffer} reply */
function replyText(reply) {
  throwIfRefusal(reply);
  if (!isUtf8(reply)) throw steveError('ERR_STEVE_ENCODING', 'The reply is not UTF-8.');
  return reply.toString();
}

/**
 * What a bridge shares with those that its with() makes.
 * @param {Link} link
 */
function partsOn(link) {
  const agent = new Agent(link);
  return {
    agent,
    subscriptions: new Subscriptions(link, agent),
    pixels: new PixelSender(link, agent),
  };
}

/** @implements {Types.Bridge} */
class Bridge {
  #link;
  #form;
  #parts;
  #options;

  /** @param {Link} link */
  constructor(link, form = VALUES, parts = partsOn(link), options = NO_OPTIONS) {
    this.#link = link;
    this.#form = form;
    this.#parts = parts;
    this.#options = options;
    this.closed = link.closed;
  }

  /** @type {Types.Bridge['commands']} */
  commands = moduleOf('commands', (name, args) => this.call(name, ...args));

  /** @type {Types.Bridge['extra_commands']} */
  extra_commands = moduleOf('extra_commands', (name, args) => this.call(name, ...args));

  /** @type {Types.Properties} */
  properties = {
    get: (name, options) => this.#ask(() => requests.getProperty(name), options),
    set: (name, values, options) =>
      this.#ask((all) => requests.setProperty(name, values, all), options, ['type', 'width']),
    dump: (...nodes) => this.#ask(() => requests.dumpProperties(nodes)),
  };

  /** @param {Types.ValueOptions} options */
  with(options) {
    const merged = mergeOptions(this.#options, options);
    const other = new Bridge(this.#link, this.#form, this.#parts, merged);
    // What launch() has added to this one goes along.
    return /** @type {this} */ (Object.assign(other, { ...this, ...other }));
  }

  /** @type {Types.Bridge['call']} */
  call(name, ...args) {
    return this.#ask(() => requests.call(name, args));
  }

  /**
   * @param {string | TemplateStringsArray} code
   * @param {...any} rest the options, or a template's values
   */
  query(code, ...rest) {
    return typeof code !== 'string' && Array.isArray(code?.raw)
      ? this.#ask(() => requests.queryTemplate(...withLiterals(code, rest)))
      : this.#ask((options) => requests.query(code, options), rest[0], ['variables']);
  }

  /**
   * @param {string} code
   * @param {Types.PythonOptions} [options]
   */
  python(code, options) {
    const write = (/** @type {Types.AnyOptions} */ { variables, capture }) =>
      requests.python(code, { variables: withKeysEscaped(variables), capture });
    return this.#ask(write, options, ['variables', 'capture']);
  }

  /** @type {Types.Bridge['describe']} */
  describe(name, options) {
    return this.#ask(() => requests.describe(name), options);
  }

  /** @type {Types.Bridge['describeModule']} */
  describeModule(name, options) {
    return this.#ask(() => requests.describeModule(name), options);
  }

  /** @type {Types.Bridge['eval']} */
  eval(code, options) {
    return promised((outcome) =>
      this.startEval(code, outcome, mergeOptions(this.#options, options)),
    );
  }

  /** @type {Types.Bridge['send']} */
  async send(event, text = '', options = undefined) {
    checkWord(event, 'event name');
    const merged = mergeOptions(this.#options, options);
    return this.#link.request(event, checkText(text, 'text'), replyText, merged);
  }

  /** @type {Types.Bridge['sendData']} */
  async sendData(event, data, contentType = 'application/octet-stream', options = undefined) {
    checkWord(event, 'event name', DATA_PARAMETER);
    checkWord(contentType, 'content type', DATA_PARAMETER);
    if (!isUint8Array(data) || data.length === 0) {
      throw argumentError('The data must be a Buffer or Uint8Array of at least one byte.');
    }
    const header = Buffer.from(`DATAEVENT(${event},*,${contentType}) ${data.length} `);
    return this.#link.post(Buffer.concat([header, data]), mergeOptions(this.#options, options));
  }

  /** @type {Types.Bridge['sendPixels']} */
  async sendPixels(source, pixels, options) {
    const [tile, others] = readTile(source, pixels, options);
    return this.#parts.pixels.send(tile, pixels, mergeOptions(this.#options, others));
  }

  /** @type {Types.Bridge['subscribe']} */
  async subscribe(which, listener, options) {
    const wanted = namesAndPatterns(which);
    if (typeof listener !== 'function') throw argumentError('The listener must be a function.');
    const merged = mergeOptions(this.#options, options);
    await this.#parts.subscriptions.add(wanted, listener, merged);
    return () => this.#parts.subscriptions.remove(wanted, listener, merged);
  }

  /** @type {Types.Bridge['unsubscribe']} */
  async unsubscribe(which, listener) {
    return this.#parts.subscriptions.remove(namesAndPatterns(which), listener, this.#options);
  }

  /** @type {Types.Bridge['events']} */
  events(which, options) {
    const merged = mergeOptions(this.#options, options);
    return new EventStream(this.#parts.subscriptions, namesAndPatterns(which), merged);
  }

  /** @type {Types.Bridge['once']} */
  async once(which, options) {
    return firstOf(this.events(which, options));
  }

  /** @type {Types.Bridge['ping']} */
  async ping(options) {
    return this.#link.ping(mergeOptions(this.#options, options));
  }

  close() {
    return this.#link.close();
  }

  [Symbol.asyncDispose]() {
    return this.close();
  }

  // The broker starts requests with these two, since promises would be much of its work.

  /**
   * @param {OpenRequest} request
   * @param {Outcome<any>} outcome
   * @param {Types.RequestOptions & Flags} options
   */
  start(request, outcome, options) {
    const { ofAgent } = this.#form;
    const { partial, packed = this.#form.packed, scope } = options;
    const interpret = partial ? (/** @type {Buffer} */ reply) => ofAgent(reply, true) : ofAgent;
    const text = requests.finish(request, { partial, packed, scope });
    this.#parts.agent.start(text, interpret, outcome, options);
  }

  /**
   * @param {string} code
   * @param {Outcome<any>} outcome
   * @param {Types.ValueOptions} [options]
   */
  startEval(code, outcome, options = NO_OPTIONS) {
    const { partial, structs } = options;
    /** @param {Buffer} reply */
    const interpret = (reply) =>
      this.#form.ofPrinted(notEmpty(reply), { dialect: 'steve', partial, structs });
    const text = asStatements(checkText(code, 'code'));
    this.#link.startRequest('remote-eval', text, interpret, outcome, options);
  }

  /**
   * Asks the agent. A mistake in the arguments rejects, as every other failure does.
   * @param {(options: Types.AnyOptions) => OpenRequest} write
   * @param {unknown} [given] the request's own options
   * @param {string[]} [more] which of them it takes, besides the shared ones
   * @returns {Promise<any>}
   */
  #ask(write, given, more) {
    return promised((outcome) => {
      const options = mergeOptions(this.#options, given, more);
      this.start(write(options), outcome, options);
    });
  }
}

module.exports = { Bridge };
