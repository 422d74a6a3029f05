'use strict';
// A Steve that does as a test says. It reads frames by itself, to be a check on the real reader.

const { once } = require('node:events');
const net = require('node:net');
const { connect } = require('steve-parse/bridge');
const { afterTest } = require('./processes');

function frame(type, payload) {
  const bytes = Buffer.from(payload);
  return Buffer.concat([Buffer.from(`${type} ${bytes.length} `), bytes]);
}

function onFrames(socket, handle) {
  let held = Buffer.alloc(0);
  socket.on('data', (chunk) => {
    held = Buffer.concat([held, chunk]);
    for (let match; (match = /^(\S+) (\d+) /.exec(held.toString('latin1', 0, 200)));) {
      const end = match[0].length + Number(match[2]);
      if (held.length < end) return;
      const payload = held.subarray(match[0].length, end);
      held = held.subarray(end);
      handle(match[1], payload);
    }
  });
}

/** By default, a piece of code is its own reply, and the bridge's helpers succeed. */
function echo(text) {
  return text.includes('steve_parse_') ? 'void' : text.replace(/\n;$/, '');
}

/** `answer(text, event)` gives the reply, or undefined for none yet. */
async function mockSteve(answer = echo, { port = 0, greeting = frame('GREETING', 'rv') } = {}) {
  const sockets = [];
  const steve = {
    frames: [],
    requests: [],
    get socket() {
      return sockets.at(-1);
    },
    connections: () => sockets.length,
    saw: (text) => steve.frames.includes(text),
    send: (type, payload) => steve.socket.write(frame(type, payload)),
    reply: (text) =>
      steve.send('MESSAGE', Buffer.concat([Buffer.from('RETURN '), Buffer.from(text)])),
    async stop() {
      for (const socket of sockets) socket.destroy();
      if (server.listening) await once(server.close(), 'close');
    },
  };

  const server = net.createServer({ noDelay: true }, (socket) => {
    sockets.push(socket.on('error', () => {}));
    onFrames(socket, (type, payload) => {
      steve.frames.push(`${type} ${payload}`);
      if (type === 'NEWGREETING') socket.write(greeting);
      if (type === 'PING') steve.send('PONG', 'p');
      const request = /^RETURNEVENT (\S+) \* (.*)$/s.exec(payload.toString());
      if (!request) return;
      steve.requests.push(request[2]);
      const reply = answer(request[2], request[1]);
      if (reply !== undefined) steve.reply(reply);
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  steve.port = server.address().port;
  afterTest(steve.stop);
  return steve;
}

async function bridgeTo({ port }, options) {
  const bridge = await connect({ port, ...options });
  afterTest(() => bridge.close());
  return bridge;
}

async function mockAndBridge(answer) {
  const steve = await mockSteve(answer);
  return [steve, await bridgeTo(steve)];
}

const silence = () => undefined;

module.exports = { bridgeTo, echo, frame, mockAndBridge, mockSteve, silence };
