'use strict';
// The other ends of the network benchmarks, each forked as a process: server.js ROLE [STEVE_PORT]

const net = require('node:net');
const { createBroker } = require('steve-parse/broker');
const { FrameReader, frame } = require('../lib/wire/frames');
const { replies } = require('./data');

const [role, stevePort] = process.argv.slice(2);
const REQUEST_START = 'RETURNEVENT remote-eval * '.length;

const ANSWERS = new Map(
  replies().map(({ name, text }) => [name, frame('MESSAGE', `RETURN ${text}`)]),
);

const ROLES = {
  echo: (socket) => socket.on('data', (chunk) => socket.write(chunk)),

  // The name of a kind of reply gets that reply, and any other code gets itself.
  steve(socket) {
    let output = '';
    const reader = new FrameReader((type, payload) => {
      if (type === 'NEWGREETING') output += frame('GREETING', 'bench');
      else if (payload.length > REQUEST_START) {
        const code = payload.toString('latin1', REQUEST_START, payload.length - 2);
        output += ANSWERS.get(code) ?? frame('MESSAGE', `RETURN ${code}`);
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
