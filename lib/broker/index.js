'use strict';
// The broker: many JSON-RPC clients on one Steve.

const { once } = require('node:events');
const net = require('node:net');
const { readAddress } = require('../wire/address');
const { argumentError, steveError } = require('../errors');
const { listenSafely, tokenChecker } = require('./access');
const { Budget } = require('./budget');
const { Session } = require('./session');
const { Upstream } = require('./upstream');

// RV takes the first free port from 45124 to 45134.
const DEFAULT_ADDRESS = '127.0.0.1:45140';
const MAX_CLIENTS = 1024;
const INPUT_BUDGET_BYTES = 128 * 1024 * 1024;
const OUTPUT_BUDGET_BYTES = 256 * 1024 * 1024;

/**
 * @param {Upstream} upstream
 * @param {Set<Session>} sessions
 */
function passOnNews(upstream, sessions) {
  const restoreEvents = () => sessions.forEach((session) => session.events.restore());
  /** @type {(method: string, params: object) => void} */
  const notifyAll = (method, params) => sessions.forEach((each) => each.notify(method, params));
  upstream.on('lost', ({ message }) => notifyAll('lost', { message }));
  upstream.on('laneLost', restoreEvents);
  upstream.on('back', () => {
    restoreEvents();
    notifyAll('back', {});
  });
}

/** @type {typeof import('../../types/broker').createBroker} */
async function createBroker(options = {}) {
  const { connect = {}, listen = DEFAULT_ADDRESS, token, connections, log = () => {} } = options;
  if (typeof listen !== 'string') throw argumentError('listen must be HOST:PORT or a path.');
  const checkToken = token === undefined ? null : tokenChecker(token);
  /** @type {import('../../types/connect').ConnectOptions} */
  const steve = typeof connect === 'string' ? readAddress(connect) : connect;
  const record = options.record ?? steve.record;
  const upstream = new Upstream({ ...steve, record }, connections, log);
  const budgets = {
    input: new Budget(INPUT_BUDGET_BYTES),
    output: new Budget(OUTPUT_BUDGET_BYTES),
  };

  /** @type {Set<Session>} */
  const sessions = new Set();
  passOnNews(upstream, sessions);
  const everySecond = setInterval(() => {
    for (const { transport } of sessions) transport.countSecond();
    for (const budget of Object.values(budgets)) budget.dropStalled();
  }, 1000).unref();
  const server = net.createServer({ allowHalfOpen: true, noDelay: true, keepAlive: true });
  server.on('connection', (socket) => {
    const session = new Session(socket, { upstream, budgets, checkToken });
    if (sessions.size >= MAX_CLIENTS) {
      session.dismiss(
        steveError('ERR_STEVE_LIMIT', `The broker has ${MAX_CLIENTS} clients already.`),
      );
      return;
    }
    sessions.add(session);
    socket.on('close', () => sessions.delete(session));
  });

  async function close() {
    const stopped = server.listening && once(server.close(), 'close');
    await upstream.close();
    for (const session of sessions) session.close();
    await stopped;
    clearInterval(everySecond);
  }

  try {
    // The address is settled first, so that a refusal never reaches the artist as a connection.
    const address = await listenSafely(server, listen, checkToken !== null);
    server.on('error', (error) => log(`Could not accept a client: ${error.message}`));
    return { address, process: await upstream.connect(options.launch), close };
  } catch (error) {
    await close();
    throw error;
  }
}

module.exports = { createBroker };
