'use strict';
// The ways of calling RV from Node. Each gives a function of a command's name and its arguments.

const { once } = require('node:events');
const net = require('node:net');
const readline = require('node:readline');
const { restoreResult, writeValue } = require('../../lib/remote/values');
const { DISCONNECT, FrameReader, REPLY, frame } = require('../../lib/wire/frames');
const { Queue } = require('../../lib/wire/queue');

function pythonLiteral(value) {
  if (Array.isArray(value)) return `[${value.map((n) => (Number.isInteger(n) ? `${n}.0` : n))}]`;
  return value === true ? 'True' : JSON.stringify(value);
}

/** What RV's users write without this package: json.dumps over remote-pyeval, on a bare socket. */
async function byHand({ port }) {
  const socket = net.connect({ port, host: '127.0.0.1', noDelay: true });
  const waiting = new Queue();
  const reader = new FrameReader((type, payload) => {
    if (type === REPLY) waiting.shift()(JSON.parse(payload.toString()));
  });
  socket.on('data', (chunk) => reader.push(chunk)).write(frame('NEWGREETING', 'by-hand bench'));
  await once(socket, 'data');
  const evaluate = (expression) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      const code = `__import__('json').dumps(${expression})`;
      socket.write(frame('MESSAGE', `RETURNEVENT remote-pyeval * ${code}`));
    });
  return {
    evaluate,
    call: (name, ...args) => evaluate(`rv.commands.${name}(${args.map(pythonLiteral)})`),
    close: () => once(socket.end(DISCONNECT), 'close'),
  };
}

/** A client in any language, as plain as it can be while it takes packed arrays. */
async function byJsonRpc({ port }) {
  const socket = net.connect({ port, host: '127.0.0.1', noDelay: true });
  const waiting = new Map();
  let lastId = 0;
  readline.createInterface({ input: socket }).on('line', (line) => {
    const { id, result } = JSON.parse(line);
    waiting.get(id)(result?.$packed ? restoreResult(result) : result);
    waiting.delete(id);
  });
  const ask = (method, params) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      socket.write(`{"jsonrpc":"2.0","id":${lastId},"method":"${method}","params":${params}}\n`);
    });
  await ask('hello', '{"packed":true}');
  return {
    call: (...command) => ask('call', writeValue(command)),
    close: () => socket.end(),
  };
}

const byQuery =
  (rv) =>
  (name, ...args) => {
    const variables = Object.fromEntries(args.map((arg, i) => [`a${i}`, arg]));
    return rv.query(`${name}(${Object.keys(variables)})`, { variables });
  };

const byPython =
  (rv) =>
  (name, ...args) =>
    rv.python(`rv.commands.${name}(*args)`, { variables: { args } });

module.exports = { byHand, byJsonRpc, byPython, byQuery };
