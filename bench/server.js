'use strict';
// The other ends of the network benchmarks, each forked as a process: server.js ROLE [STEVE_PORT]

const net = require('node:net');
const { toJSON } = require('steve-parse');
const { createBroker } = require('steve-parse/broker');
const { AGENT_EVENT, INSTALLED, INSTALL_CODE } = require('../lib/remote/install');
const { FrameReader, frame } = require('../lib/wire/frames');
const { replies } = require('./data');

const [role, stevePort] = process.argv.slice(2);
const REQUEST_START = 'RETURNEVENT '.length;

const returning = (text) => frame('MESSAGE', `RETURN ${text}`);

// The name of a kind of reply gets that reply: printed from eval, and as JSON from call.
const ANSWERS = new Map([
  [`remote-pyeval * ${INSTALL_CODE}`, returning(INSTALLED)],
  ...replies().flatMap(({ name, text }) => [
    [`remote-eval * ${name}\n;`, returning(text)],
    [`${AGENT_EVENT} * {"call":"${name.replaceAll('-', '_')}"}`, returning(`=${toJSON(text)}`)],
  ]),
]);

const contacts = new Set();

/** Any other code gets itself. */
function answerTo(request) {
  const code = request.slice('remote-eval * '.length);
  return returning(
    code === 'remoteConnections()' ? JSON.stringify([...contacts]) : code.slice(0, -2),
  );
}

const ROLES = {
  echo: (socket) => socket.on('data', (chunk) => socket.write(chunk)),

  steve(socket) {
    let output = '';
    const reader = new FrameReader((type, payload) => {
      if (type === 'NEWGREETING') {
        contacts.add(`${payload.toString().split(' ')[0]}@localhost`);
        output += frame('GREETING', 'bench');
      } else if (payload.length > REQUEST_START) {
        const request = payload.toString('utf8', REQUEST_START);
        output += ANSWERS.get(request) ?? answerTo(request);
      }
    });
    socket.on('data', (chunk) => {
      reader.push(chunk);
      if (output) socket.write(output);
      output = '';
    });
  },

  proxy(socket) {
    const steve = net.connect({ port: Number(stevePort), host: '127.0.0.1', noDelay: true });
    socket.pipe(steve.on('error', () => {})).pipe(socket);
  },
};

if (role === 'broker') {
  createBroker({ connect: stevePort, listen: '0' }).then(({ address }) =>
    process.send(address.split(':')[1]),
  );
} else {
  const server = net.createServer({ noDelay: true }, (socket) =>
    ROLES[role](socket.on('error', () => {})),
  );
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
}
process.on('message', () => process.send(process.memoryUsage.rss()));
process.on('disconnect', () => process.exit());
