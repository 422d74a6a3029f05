'use strict';
// The broker: many JSON-RPC clients on one connection to Steve.

const { once } = require('node:events');
const net = require('node:net');
const { readAddress } = require('../wire/address');
const { argumentError } = require('../errors');
const { listenSafely, tokenChecker } = require('./access');
const { Session } = require('./session');
const { Upstream } = require('./upstream');

const DEFAULT_ADDRESS = '127.0.0.1:45125';
const MAX_CONNECTIONS = 1024;

/** @type {typeof import('../../types/broker').createBroker} */
async function createBroker(options = {}) {
  const { connect = {}, listen = DEFAULT_ADDRESS, token, log = () => {} } = options;
  if (typeof listen !== 'string') throw argumentError('listen must be HOST:PORT or a path.');
  const checkToken = token === undefined ? null : tokenChecker(token);
  /** @type {import('../../types/bridge').ConnectOptions} */
  const steve = typeof connect === 'string' ? readAddress(connect) : connect;
  const upstream = new Upstream(steve, options.record ?? steve.record, log);

  /** @type {Set<Session>} */
  const clients = new Set();
  const server = net.createServer({ allowHalfOpen: true, noDelay: true, keepAlive: true });
  server.on('connection', (socket) => {
    const client = new Session(socket, upstream, checkToken);
    if (clients.size >= MAX_CONNECTIONS) {
      client.dismiss('ERR_STEVE_LIMIT', `The broker has ${MAX_CONNECTIONS} connections already.`);
      return;
    }
    clients.add(client);
    socket.on('close', () => clients.delete(client));
  });

  async function close() {
    const stopped = server.listening && once(server.close(), 'close');
    await upstream.close();
    for (const client of clients) client.close();
    await stopped;
  }

  try {
    // The address is settled first, so that a refusal never reaches the artist as a connection.
    const address = await listenSafely(server, listen, checkToken !== null);
    server.on('error', (error) => log(`Could not accept a client: ${error.message}`));
    await upstream.connect();
    return { address, close };
  } catch (error) {
    await close();
    throw error;
  }
}

module.exports = { createBroker };
