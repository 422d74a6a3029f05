'use strict';
// The broker's methods. Their results are JSON text.

const { fromBase64, restoreArgument } = require('../remote/values');
const { RPC } = require('./json-rpc');
const { NO_TIMEOUT } = require('./upstream');

/** @import { Bridge } from '../bridge/bridge' */
/** @import { Call } from './call' */
/** @import { Session } from './session' */
/** @typedef {Record<string, any>} Params */

/**
 * The broker keeps the time itself, so that it learns when Steve is done with a request that timed out.
 * @typedef {object} Behaviour
 * @property {(params: Params, session: Session) => unknown} [answer] for one that does without Steve
 * @property {(bridge: Bridge, params: Params, call: Call, session: Session) => void} [start]
 * @typedef {import('./params').Signature & Behaviour} Method
 */

/**
 * @param {Call} call
 * @param {Promise<string | void>} result
 */
function settle(call, result) {
  result.then(
    (json) => call.resolve(json ?? 'null'),
    (error) => call.reject(error),
  );
}

/**
 * Data has no reply. The ping behind it shows that RV has taken it, so that the client's next request
 * cannot overtake it on another connection.
 * @param {Bridge} bridge
 * @param {Promise<void>} sent
 */
async function taken(bridge, sent) {
  await Promise.all([sent, bridge.ping(NO_TIMEOUT)]);
}

/** @param {Params} params */
const valueOptions = ({ partial, structs }) => ({ timeout: 0, partial, structs });

/** @type {Record<string, Method>} */
const METHODS = {
  hello: {
    params: [],
    options: ['packed'],
    answer: ({ packed }, session) => session.greet(packed === true),
  },
  auth: {
    params: ['token'],
    answer: ({ token }, session) => session.authorize(token),
  },
  call: {
    params: ['name', 'args'],
    gathers: true,
    start: (bridge, { name, args = [] }, call) =>
      settle(call, bridge.call(name, ...restoreArgument(args))),
  },
  query: {
    params: ['code'],
    start: (bridge, params, call) => settle(call, bridge.query(params.code, valueOptions(params))),
  },
  eval: {
    params: ['code'],
    start: (bridge, params, call) => bridge.startEval(params.code, call, valueOptions(params)),
  },
  python: {
    params: ['code'],
    start: (bridge, { code }, call) => settle(call, bridge.python(code, NO_TIMEOUT)),
  },
  send: {
    params: ['event', 'text'],
    start: (bridge, { event, text }, call) =>
      settle(call, bridge.send(event, text, NO_TIMEOUT).then(JSON.stringify)),
  },
  sendData: {
    params: ['event', 'data', 'contentType'],
    start: (bridge, { event, data, contentType }, call) =>
      settle(call, taken(bridge, bridge.sendData(event, fromBase64(data), contentType))),
  },
  subscribe: {
    params: ['event'],
    options: ['subscription'],
    start: (bridge, { event, subscription }, call, { events }) =>
      settle(
        call,
        events.subscribe(bridge, event, subscription, () => !call.settled),
      ),
  },
  unsubscribe: {
    params: ['subscription'],
    start(bridge, { subscription }, call, { events }) {
      events.unsubscribe(subscription);
      call.resolve('null');
    },
  },
  ping: {
    params: [],
    start: (bridge, params, call) => settle(call, bridge.ping(NO_TIMEOUT)),
  },
};

/** @param {string} name */
function findMethod(name) {
  if (Object.hasOwn(METHODS, name)) return METHODS[name];
  const message = `No such method. There are: ${Object.keys(METHODS).join(', ')}.`;
  throw { code: 'ERR_STEVE_PROTOCOL', message, rpcCode: RPC.METHOD_NOT_FOUND };
}

module.exports = { findMethod };
