'use strict';

const assert = require('node:assert/strict');
const { fork } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { connect } = require('steve-parse/bridge');
const { FrameReader, frame } = require('../../lib/wire/frames');
const { list, replies } = require('../data');
const { raceOnce } = require('../measure');

const IN_FLIGHT = 1000;

async function startServer(children, ...args) {
  const child = fork(require.resolve('../server'), args);
  children.push(child);
  const [port] = await once(child, 'message');
  return { child, port: Number(port) };
}

async function open({ port }) {
  const socket = net.connect({ port, host: '127.0.0.1', noDelay: true });
  await once(socket, 'connect');
  return socket;
}

const evalFrame = (code) => frame('MESSAGE', `RETURNEVENT remote-eval * ${code}\n;`);
const evalLine = (id, code) =>
  `{"jsonrpc":"2.0","id":${id},"method":"eval","params":["${code}"]}\n`;

/** The two protocols as a client speaks them: how to ask, and how to hear of each whole answer. */
const FRAMES = {
  request: (id, code) => evalFrame(code),
  listen(socket, onAnswer) {
    const reader = new FrameReader((type, payload) => onAnswer(payload.toString()));
    socket.on('data', (chunk) => reader.push(chunk));
  },
};
const JSON_RPC = {
  request: evalLine,
  listen(socket, onAnswer) {
    let rest = '';
    socket.setEncoding('utf8').on('data', (chunk) => {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop();
      lines.forEach(onAnswer);
    });
  },
};

/** Keeps `inFlight` requests going until `count` have been answered. */
async function pipeline(server, protocol, { count, inFlight, code, check }) {
  const socket = await open(server);
  let [sent, answered] = [0, 0];
  const topUp = () => {
    const more = Math.min(count - sent, inFlight - (sent - answered));
    if (more > 0) socket.write(list(more, () => protocol.request(sent, code(sent++))).join(''));
  };
  await new Promise((resolve) => {
    protocol.listen(socket, (answer) => {
      check(answer, answered);
      if (++answered === count) resolve();
    });
    socket.on('data', topUp);
    topUp();
  });
  socket.destroy();
}

async function roundTrip(echo, steve, { name: code, text }) {
  const [socket, bridge] = [await open(echo), await connect({ port: steve.port })];
  // The echo carries the reply's bytes each way.
  const request = frame('MESSAGE', `RETURN ${text}`);
  let [missing, onEchoed] = [0, null];
  socket.on('data', (chunk) => (missing -= chunk.length) === 0 && onEchoed());
  const bare = () =>
    new Promise((resolve) => {
      [missing, onEchoed] = [request.length, resolve];
      socket.write(request);
    });
  const repeated = (ask) => async () => {
    for (let i = 0; i < 4000; i++) await ask();
  };
  const times = await raceOnce(
    { bare: repeated(bare), bridge: repeated(() => bridge.eval(code)) },
    11,
  );
  socket.destroy();
  await bridge.close();
  return times.bridge / times.bare;
}

async function throughput(proxy, broker, { name: code }, count) {
  const check = (answer) => assert.ok(!answer.includes('"error"'));
  const work = { count, inFlight: IN_FLIGHT, code: () => code, check };
  const times = await raceOnce({
    proxy: () => pipeline(proxy, FRAMES, work),
    broker: () => pipeline(broker, JSON_RPC, work),
  });
  return times.proxy / times.broker;
}

/** 200 clients make 5,000 requests each. Gives the broker's memory after each fifth of them. */
async function soak(broker) {
  const sizes = [];
  for (let round = 0; round < 5; round++) {
    const clients = list(200, (client) => {
      const check = (line, id) =>
        assert.equal(line, `{"jsonrpc":"2.0","id":${id},"result":[${client},${id}]}`);
      return pipeline(broker, JSON_RPC, {
        count: 1000,
        inFlight: 20,
        code: (id) => `(${client}, ${id})`,
        check,
      });
    });
    await Promise.all(clients);
    broker.child.send('memory');
    sizes.push((await once(broker.child, 'message'))[0]);
  }
  return sizes;
}

module.exports = async function* () {
  const children = [];
  try {
    const [echo, steve] = [
      await startServer(children, 'echo'),
      await startServer(children, 'steve'),
    ];
    const proxy = await startServer(children, 'proxy', steve.port);
    const broker = await startServer(children, 'broker', steve.port);
    const [small, large] = ['frame', 'sources-20'].map((kind) =>
      replies().find(({ name }) => name === kind),
    );

    let group = "the bridge's round trip, as a multiple of a bare echo's (lower is better)";
    yield { group, name: 'an 11-byte reply', value: await roundTrip(echo, steve, small) };
    yield { group, name: 'a 1.5 KB reply', value: await roundTrip(echo, steve, large) };

    group = "the broker's pipelined throughput, against a byte-copying proxy";
    yield {
      group,
      name: 'an 11-byte reply',
      value: await throughput(proxy, broker, small, 200_000),
    };
    yield { group, name: 'a 1.5 KB reply', value: await throughput(proxy, broker, large, 30_000) };

    const sizes = await soak(broker);
    group = 'the broker with 200 clients and 1,000,000 requests, none lost or crossed';
    yield { group, name: 'memory after 200,000', value: sizes[0] / 2 ** 20, unit: ' MB' };
    yield { group, name: 'memory after 1,000,000', value: sizes[4] / 2 ** 20, unit: ' MB' };
  } finally {
    for (const child of children) child.disconnect();
  }
};
