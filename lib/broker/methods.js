'use strict';
// The broker's methods. Their results are JSON text.

const { argumentError } = require('../errors');
const requests = require('../remote/requests');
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

/**
 * For a method that the agent answers. Stand-ins pass through the broker as they are.
 * @param {(params: Params) => import('../remote/requests').OpenRequest} write
 * @returns {Method['start']}
 */
function askAgent(write, usesNames = false) {
  return (bridge, params, call, session) => {
    const scope = usesNames ? session.useScope() : undefined;
    const flags = { timeout: 0, partial: params.partial, packed: session.packed, scope };
    bridge.start(write(params), call, flags);
  };
}

/**
 * @param {unknown} value
 * @param {string} name
 */
function checkArray(value, name) {
  if (Array.isArray(value)) return value;
  throw argumentError(`The ${name} must be an array.`);
}

/** @param {Params} params */
function writeCall({ name, args = [], named }) {
  if (named !== undefined && (typeof named !== 'object' || Array.isArray(named))) {
    throw argumentError('named must be an object of arguments by name.');
  }
  return requests.call(name, checkArray(args, 'args'), named);
}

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
    options: ['named'],
    gathers: true,
    start: askAgent(writeCall),
  },
  query: {
    params: ['code'],
    options: ['variables'],
    // Their Mu types are inferred from what the variables stand for.
    start: askAgent(({ code, variables, structs }) =>
      requests.query(code, { variables: restoreArgument(variables), structs }),
    ),
  },
  eval: {
    params: ['code'],
    start: (bridge, { code, partial, structs }, call) =>
      bridge.startEval(code, call, { timeout: 0, partial, structs }),
  },
  python: {
    params: ['code'],
    options: ['variables', 'capture'],
    start: askAgent((params) => requests.python(params.code, params), true),
  },
  describe: {
    params: ['name'],
    start: askAgent(({ name }) => requests.describe(name)),
  },
  describeModule: {
    params: ['name'],
    start: askAgent(({ name }) => requests.describeModule(name)),
  },
  'properties.get': {
    params: ['name'],
    start: askAgent(({ name }) => requests.getProperty(name)),
  },
  'properties.set': {
    params: ['name', 'values'],
    options: ['type', 'width'],
    start: askAgent((params) => requests.setProperty(params.name, params.values, params)),
  },
  'properties.dump': {
    params: ['nodes'],
    start: askAgent(({ nodes = [] }) => requests.dumpProperties(checkArray(nodes, 'nodes'))),
  },
  send: {
    params: ['event', 'text'],
    start: (bridge, { event, text }, call) =>
      settle(call, bridge.send(event, text, NO_TIMEOUT).then(JSON.stringify)),
  },
  sendData: {
    params: ['event', 'data', 'contentType'],
    start: (bridge, { event, data, contentType }, call) =>
      settle(
        call,
        taken(bridge, bridge.sendData(event, fromBase64(data), contentType, NO_TIMEOUT)),
      ),
  },
  sendPixels: {
    params: ['source', 'pixels'],
    options: ['width', 'height', 'x', 'y', 'frame', 'layer', 'view', 'type'],
    start: (bridge, { source, pixels, ...tile }, call) =>
      settle(
        call,
        bridge.sendPixels(
          source,
          restoreArgument(pixels),
          /** @type {any} */ ({ ...tile, ...NO_TIMEOUT }),
        ),
      ),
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

const METHODS_BY_NAME = new Map(Object.entries(METHODS));

/** @param {string} name */
function findMethod(name) {
  const method = METHODS_BY_NAME.get(name);
  if (method) return method;
  const message = `No such method. There are: ${Object.keys(METHODS).join(', ')}.`;
  throw { code: 'ERR_STEVE_PROTOCOL', message, rpcCode: RPC.METHOD_NOT_FOUND };
}

module.exports = { findMethod };
