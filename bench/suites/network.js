'use strict';

const assert = require('node:assert/strict');
const { fork } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { connect } = require('steve-parse/bridge');
const { AGENT_EVENT } = require('../../lib/remote/install');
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

/** Each method's request, as RV gets it and as the broker does. */
const EVAL = {
  frame: (id, code) => frame('MESSAGE', `RETURNEVENT remote-eval * ${code}\n;`),
  line: (id, code) => `{"jsonrpc":"2.0","id":${id},"method":"eval","params":["${code}"]}\n`,
};
const CALL = {
  frame: (id, name) => frame('MESSAGE', `RETURNEVENT ${AGENT_EVENT} * {"call":"${name}"}`),
  line: (id, name) => `{"jsonrpc":"2.0","id":${id},"method":"call","params":["${name}"]}\n`,
};

/** The two protocols as a client speaks them: how to ask, and how to hear of each whole answer. */
const FRAMES = {
  form: 'frame',
  listen(socket, onAnswer) {
    const reader = new FrameReader((type, payload) => onAnswer(payload.toString()));
    socket.on('data', (chunk) => reader.push(chunk));
  },
};
const JSON_RPC = {
  form: 'line',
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
async function pipeline(server, protocol, { method = EVAL, count, inFlight, code, check }) {
  const request = method[protocol.form];
  const socket = await open(server);
  let [sent, answered] = [0, 0];
  const topUp = () => {
    const more = Math.min(count - sent, inFlight - (sent - answered));
    if (more > 0) socket.write(list(more, () => request(sent, code(sent++))).join(''));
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

async function throughput(proxy, broker, method, code, count) {
  const check = (answer) => assert.ok(!answer.includes('"error"'));
  const work = { method, count, inFlight: IN_FLIGHT, code: () => code, check };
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
    for (const [name, ...work] of [
      ['eval, an 11-byte reply', EVAL, 'frame', 200_000],
      ['eval, a 1.5 KB reply', EVAL, 'sources-20', 30_000],
      ['call, the same small value', CALL, 'frame', 200_000],
      ['call, the same large value', CALL, 'sources_20', 30_000],
    ]) {
      yield { group, name, value: await throughput(proxy, broker, ...work) };
    }

    const sizes = await soak(broker);
    group = 'the broker with 200 clients and 1,000,000 requests, none lost or crossed';
    yield { group, name: 'memory after 200,000', value: sizes[0] / 2 ** 20, unit: ' MB' };
    yield { group, name: 'memory after 1,000,000', value: sizes[4] / 2 ** 20, unit: ' MB' };
  } finally {
    for (const child of children) child.disconnect();
  }
};
