'use strict';

const { once } = require('node:events');
const net = require('node:net');
const readline = require('node:readline');
const { createBroker } = require('steve-parse/broker');
const { afterTest } = require('./processes');

async function brokerFor({ port }, { connect, ...options } = {}) {
  const broker = await createBroker({
    connect: { port, ...connect },
    listen: '127.0.0.1:0',
    ...options,
  });
  afterTest(() => broker.close());
  return broker;
}

const request = (id, method, params) => ({ jsonrpc: '2.0', id, method, params });
const lineOf = (message) => `${JSON.stringify(message)}\n`;
const requestLine = (id, method, ...params) => lineOf(request(id, method, params));
const codeOf = ({ error }) => error?.data.code;

async function openSocket(address) {
  const port = /:(\d+)$/.exec(address)?.[1];
  const socket = port ? net.connect(Number(port), '127.0.0.1') : net.connect(address);
  afterTest(() => socket.destroy());
  await once(socket, 'connect');
  return socket.on('error', () => {});
}

async function rpcClient({ address }) {
  const socket = await openSocket(address);
  const lines = [];
  const reader = readline.createInterface({ input: socket });
  reader.on('line', (line) => lines.push(line)).on('error', () => {});
  const client = {
    socket,
    lines,
    ended: new Promise((resolve) => socket.on('close', resolve)),
    async next() {
      while (lines.length === 0) await once(reader, 'line');
      return JSON.parse(lines.shift());
    },
    /** Gives the next message, whatever it answers. */
    send(message) {
      socket.write(lineOf(message));
      return client.next();
    },
    ask: (method, ...params) => client.send(request(1, method, params)),
    askByName: (method, params) => client.send(request(1, method, params)),
  };
  return client;
}

module.exports = { brokerFor, codeOf, lineOf, openSocket, request, requestLine, rpcClient };
