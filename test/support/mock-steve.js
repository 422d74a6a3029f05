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

function replyFrame(text) {
  return frame('MESSAGE', Buffer.concat([Buffer.from('RETURN '), Buffer.from(text)]));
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

/**
 * `answer(text, event)` gives the reply, or undefined for none yet. `greeting` may be a function of
 * the client's name, and null turns the client away. A `busy` Steve does not act on DISCONNECT.
 */
async function mockSteve(answer = echo, { port = 0, greeting = frame('GREETING', 'rv') } = {}) {
  const sockets = [];
  const steve = {
    frames: [],
    requests: [],
    names: [],
    busy: false,
    pings: true,
    get socket() {
      return sockets.at(-1);
    },
    connections: () => sockets.length,
    saw: (text) => steve.frames.includes(text),
    send: (type, payload) => steve.socket.write(frame(type, payload)),
    reply: (text) => steve.socket.write(replyFrame(text)),
    async stop() {
      for (const socket of sockets) socket.destroy();
      if (server.listening) await once(server.close(), 'close');
    },
  };

  function greet(socket, name) {
    steve.names.push(name);
    const bytes = typeof greeting === 'function' ? greeting(name) : greeting;
    if (bytes === null) socket.destroy();
    else socket.write(bytes);
  }

  const server = net.createServer({ noDelay: true }, (socket) => {
    sockets.push(socket.on('error', () => {}));
    onFrames(socket, (type, payload) => {
      if (type === 'PINGPONGCONTROL') {
        steve.pings = `${payload}` === '1';
        return;
      }
      steve.frames.push(`${type} ${payload}`);
      if (type === 'NEWGREETING') greet(socket, `${payload}`.split(' ')[0]);
      if (type === 'PING') socket.write(frame('PONG', 'p'));
      if (`${payload}` === 'DISCONNECT' && !steve.busy) socket.end();
      const request = /^RETURNEVENT (\S+) \* (.*)$/s.exec(payload.toString());
      if (!request) return;
      steve.requests.push(request[2]);
      const reply = answer(request[2], request[1]);
      if (reply !== undefined) socket.write(replyFrame(reply));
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
