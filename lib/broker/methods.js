'use strict';
// The broker's methods. Each takes positional parameters, and its result is JSON text.

const { argumentError, steveError } = require('../errors');
const { fromBase64, restoreArgument } = require('../remote/values');
const { RPC } = require('./json-rpc');

/** @import { Session } from './session' */

const MAX_SUBSCRIPTIONS = 256;

/**
 * Takes only what a client may set: its options must not reach the bridge unchecked.
 * @param {any} options
 */
function requestOptions(options) {
  if (options === undefined || options === null) return undefined;
  if (typeof options !== 'object') throw argumentError('The options must be an object.');
  return { timeout: options.timeout, partial: options.partial, structs: options.structs };
}

/** @param {Promise<unknown>} done */
const asNull = (done) => done.then(() => 'null');

/** @type {Record<string, (session: Session, params: any[]) => Promise<string>>} */
const METHODS = {
  query: ({ upstream }, [expression, options]) => {
    if (typeof expression !== 'string') throw argumentError('The expression must be a string.');
    return upstream.bridge.query(expression, requestOptions(options));
  },

  call: ({ upstream }, [name, ...args]) => upstream.bridge.call(name, ...restoreArgument(args)),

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
