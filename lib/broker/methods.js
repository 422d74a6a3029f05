'use strict';
// The broker's methods. Each takes positional parameters, and its result is JSON text.

const { argumentError, steveError } = require('../errors');
const { typed } = require('../mu/stringify');
const { NOT_FINITE } = require('../parse/readers');
const { RPC } = require('./json-rpc');

/** @import { Session } from './session' */

const MAX_SUBSCRIPTIONS = 256;
const MAX_DEPTH = 100;

/**
 * Takes only what a client may set: its options must not reach the bridge unchecked.
 * @param {any} options
 */
function requestOptions(options) {
  if (options === undefined || options === null) return undefined;
  if (typeof options !== 'object') throw argumentError('The options must be an object.');
  return { timeout: options.timeout, partial: options.partial, structs: options.structs };
}

/**
 * Undoes the JSON for what JSON lacks: {"$float":"NaN"} and {"$type":"float[]","$value":[1]}.
 * @param {any} value
 * @returns {unknown}
 */
function argument(value, depth = 0) {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return value;
  if (Array.isArray(value)) return value.map((item) => argument(item, depth + 1));
  if (NOT_FINITE.includes(value.$float)) return Number(value.$float);
  return '$value' in value ? typed(argument(value.$value, depth + 1), value.$type) : value;
}

/** @param {unknown} text */
function fromBase64(text) {
  const bytes = Buffer.from(typeof text === 'string' ? text : '', 'base64');
  if (bytes.toString('base64') !== text) throw argumentError('The data must be in base64.');
  return bytes;
}

/** @param {Promise<unknown>} done */
const asNull = (done) => done.then(() => 'null');

/** @type {Record<string, (session: Session, params: any[]) => Promise<string>>} */
const METHODS = {
  query: ({ upstream }, [expression, options]) => {
    if (typeof expression !== 'string') throw argumentError('The expression must be a string.');
    return upstream.bridge.query(expression, requestOptions(options));
  },

  call: ({ upstream }, [name, ...args]) =>
    upstream.bridge.call(name, ...args.map((arg) => argument(arg))),

  python: ({ upstream }, [expression, options]) =>
    upstream.bridge.python(expression, requestOptions(options)),

  send: ({ upstream }, [event, text, options]) =>
    upstream.bridge.send(event, text, requestOptions(options)).then(JSON.stringify),

  sendData: ({ upstream }, [event, data, contentType]) =>
    asNull(upstream.bridge.sendData(event, fromBase64(data), contentType)),

  ping: ({ upstream }, [options]) => asNull(upstream.bridge.ping(requestOptions(options))),

  async subscribe({ upstream, events, listener }, [event]) {
    if (!events.has(event) && events.size >= MAX_SUBSCRIPTIONS) {
      throw steveError('ERR_STEVE_LIMIT', `A client may have ${MAX_SUBSCRIPTIONS} subscriptions.`);
    }
    events.add(event);
    await upstream.subscriptions.add(event, listener).catch((error) => {
      events.delete(event);
      throw error;
    });
    return 'null';
  },

  unsubscribe({ upstream, events, listener }, [event]) {
    events.delete(event);
    return asNull(upstream.subscriptions.remove(event, listener));
  },
};

/**
 * @param {Session} session
 * @param {import('./json-rpc').RpcRequest} request
 * @param {import('../wire/request').Outcome<string>} outcome
 */
function runMethod(session, { method, params = [] }, outcome) {
  if (!Array.isArray(params)) throw argumentError('The params must be an array.');
  if (method === 'eval') {
    session.upstream.bridge.startEval(params[0], outcome, requestOptions(params[1]));
  } else if (Object.hasOwn(METHODS, method)) {
    METHODS[method](session, params).then(
      (json) => outcome.resolve(json),
      (error) => outcome.reject(error),
    );
  } else {
    outcome.reject({
      code: 'ERR_STEVE_PROTOCOL',
      message: 'No such method.',
      rpcCode: RPC.METHOD_NOT_FOUND,
    });
  }
}

module.exports = { runMethod };
