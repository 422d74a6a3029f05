'use strict';
// A Steve that treats connections as RV does: each is answered in order, one that waits holds up no
// other, and each belongs to the window that was active when it came.

const { once } = require('node:events');
const net = require('node:net');
const { INSTALLED, isInstallCode } = require('../../lib/remote/install');
const { FrameReader } = require('../../lib/wire/frames');
const { frame } = require('../support/mock-steve');
const { afterTest } = require('../support/processes');
const { brokerFor, rpcClient } = require('../support/rpc-client');

/** Code is its own reply, except that `dialog` waits for closeDialog() and `N bytes` is that long. */
async function mockPlayer({ port = 0 } = {}) {
  const connections = [];
  const dialogs = [];
  const player = {
    connections,
    window: 1,
    /** What it has run, in order. */
    ran: [],
    /** The requests to the agent. */
    asked: [],
    /** How many requests have reached it, run or not. */
    received: 0,
    closeDialog: () => dialogs.shift()('void'),
    listeners: (event) => connections.filter(({ events }) => events.has(event)),
    raise(event, text) {
      const message = frame('MESSAGE', `EVENT ${event} * ${text}`);
      const writes = player
        .listeners(event)
        .map(({ socket }) => new Promise((resolve) => socket.write(message, resolve)));
      return Promise.all(writes);
    },
    async stop() {
      for (const { socket } of connections) socket.destroy();
      if (server.listening) await once(server.close(), 'close');
    },
  };

  function answer(text, connection) {
    if (text === 'remoteConnections()') {
      const near = connections.filter(({ window }) => window === connection.window);
      return `string[] {${near.map(({ name }) => `"${name}@localhost"`).join(', ')}}`;
    }
    if (isInstallCode(text)) return INSTALLED;
    if (text.startsWith('{"')) {
      player.asked.push(JSON.parse(text));
      const { subscribe, unsubscribe } = player.asked.at(-1);
      if (subscribe) connection.events.add(subscribe);
      connection.events.delete(unsubscribe);
      return '=null';
    }

    const code = text.replace(/\n;$/, '');
    player.ran.push(code);
    if (code === 'dialog') return new Promise((resolve) => dialogs.push(resolve));
    const [, error = '', length] = /^(ERROR: )?(\d+) bytes$/.exec(code) ?? [];
    return length ? `${error}"${'x'.repeat(length)}"` : code;
  }

  async function handle(type, payload, connection) {
    const write = (...parts) =>
      new Promise((resolve) => connection.socket.write(frame(...parts), resolve));
    if (type === 'NEWGREETING') {
      [connection.name] = payload.split(' ');
      await write('GREETING', 'rv');
    } else if (type === 'PING') await write('PONG', 'p');
    else if (type.startsWith('DATAEVENT')) await answer(payload, connection);
    else if (payload === 'DISCONNECT') connection.socket.end();
    else if (payload.startsWith('RETURNEVENT'))
      await write(
        'MESSAGE',
        `RETURN ${await answer(payload.replace(/^(\S+ ){3}/, ''), connection)}`,
      );
  }

  const server = net.createServer({ noDelay: true }, (socket) => {
    const connection = { socket, window: player.window, events: new Set() };
    connections.push(connection);
    let last = Promise.resolve();
    const reader = new FrameReader((type, payload) => {
      if (type === 'MESSAGE') player.received++;
      last = last.then(() => handle(type, payload.toString(), connection));
    });
    socket.on('data', (chunk) => reader.push(chunk)).on('error', () => {});
    socket.on('close', () => connections.splice(connections.indexOf(connection), 1));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  player.port = server.address().port;
  afterTest(player.stop);
  return player;
}

async function setUp(options) {
  const player = await mockPlayer();
  const broker = await brokerFor(player, options);
  afterTest(player.stop);
  return { player, broker, client: await rpcClient(broker) };
}

module.exports = { mockPlayer, setUp };
