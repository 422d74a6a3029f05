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
 * For a method that waits on a promise of the bridge's.
 * @param {(bridge: Bridge, params: any, call: Call, session: Session) => Promise<string | void>} run
 * @returns {Method['start']}
 */
function awaiting(run) {
  return (bridge, params, call, session) => {
    run(bridge, params, call, session).then(
      (json) => call.resolve(json ?? 'null'),
      (error) => call.reject(error),
    );
  };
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
    gathers: (given) => ({ name: given[0], args: given.slice(1) }),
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
    start: awaiting((bridge, { event, text }) =>
      bridge.send(event, text, NO_TIMEOUT).then(JSON.stringify),
    ),
  },
  sendData: {
    params: ['event', 'data', 'contentType'],
    // Data has no reply. The ping behind it shows that RV has taken it, so that the client's next
    // request cannot overtake it on another connection.
    start: awaiting(async (bridge, { event, data, contentType }) => {
      const sent = bridge.sendData(event, fromBase64(data), contentType, NO_TIMEOUT);
      await Promise.all([sent, bridge.ping(NO_TIMEOUT)]);
    }),
  },
  sendPixels: {
    params: ['source', 'pixels'],
    options: ['width', 'height', 'x', 'y', 'frame', 'layer', 'view', 'type'],
    start: awaiting((bridge, { source, pixels, ...tile }) =>
      bridge.sendPixels(source, restoreArgument(pixels), { ...tile, ...NO_TIMEOUT }),
    ),
  },
  subscribe: {
    params: ['event'],
    options: ['subscription'],
    start: awaiting((bridge, { event, subscription }, call, { events }) =>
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
    start: awaiting((bridge) => bridge.ping(NO_TIMEOUT)),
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
