'use strict';
// The whole path without RV: a recording stands in for Steve, with a broker and a client in front.
// Given the port of a running RV, it drives that instead.

const { once } = require('node:events');
const net = require('node:net');
const path = require('node:path');
const { inspect } = require('node:util');
const { parse, parseLines } = require('steve-parse');
const { replay } = require('steve-parse/bridge');
const { createBroker } = require('steve-parse/broker');

const REPLIES = [
  'float[] => float[] {1.0, 2.0}',
  '(string,int64,float) => ("C:\\renders\\new", 9223372036854775807, inf.0)',
  'Shot {"sh010", <1, 2.5>, Setting.None}',
];

const REQUESTS = [
  ['eval', 'frame()'],
  ['query', 'fps()'],
  ['query', 'sources()'],
  ['call', 'nodeRangeInfo', 'defaultSequence'],
  ['call', 'nodeRangeInfo', 'typo'],
  ['subscribe', 'frame-changed'],
  ['call', 'setFrame', 24],
  ['eval', 'frame()'],
];

/** @param {unknown} value */
const shown = (value) =>
  inspect(value, { breakLength: Infinity, compact: true, maxArrayLength: 7 });

/** @param {string} address */
async function talkToBroker(address) {
  const [host, port] = address.split(':');
  const socket = net.connect(Number(port), host);
  await once(socket, 'connect');
  const messages = parseLines(socket);

  for (const [id, [method, ...params]] of REQUESTS.entries()) {
    socket.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    let { value: message } = await messages.next();
    for (; message.method === 'event'; { value: message } = await messages.next()) {
      console.log(`event ${message.params[0]}`);
    }
    const { error, result } = message;
    console.log(
      `${method} ${params.join(' ')}\n    ${error ? `${error.data.code}: ${error.message}` : shown(result)}`,
    );
  }
  socket.end();
}

async function main() {
  console.log('Parsing replies\n');
  for (const reply of REPLIES) console.log(`${reply}\n    ${shown(parse(reply))}`);

  console.log('\nA client, through the broker, to RV\n');
  const recording = process.argv[2] ? null : await replay(path.join(__dirname, 'session.jsonl'));
  const port = recording?.port ?? Number(process.argv[2]);
  const broker = await createBroker({ connect: { port }, listen: '127.0.0.1:0' });
  await talkToBroker(broker.address);
  await broker.close();
  await recording?.close();
}

main();
