'use strict';
// Stands in for RV's executable. It has media to load for a few requests, and otherwise answers
// with how it was started.

const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const { FrameReader, frame } = require('../../lib/wire/frames');

const args = process.argv.slice(2);
let toLoad = args.includes('endless.mov') ? Infinity : 3;

function answer(code) {
  if (args.includes('crash.mov')) process.kill(process.pid, 'SIGKILL');
  if (code.includes('loadTotal()')) return `${--toLoad}`;
  return JSON.stringify({ args, toLoad, shot: process.env.SHOT });
}

const server = net.createServer((socket) => {
  const reader = new FrameReader((type, payload) => {
    if (type === 'NEWGREETING') socket.write(frame('GREETING', 'rv'));
    else if (`${payload}` === 'DISCONNECT') socket.end();
    else if (type === 'MESSAGE') socket.write(frame(type, `RETURN ${answer(`${payload}`)}`));
  });
  socket.on('data', (chunk) => reader.push(chunk)).on('error', () => {});
});

console.log(`started as ${process.pid}`);
server.listen(0, '127.0.0.1', () => {
  const folder = path.join(
    process.env[process.platform === 'win32' ? 'TMP' : 'TMPDIR'],
    'tweak_rv_proc',
  );
  const tag = args.includes('-networkTag') ? args.at(-1) : '';
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, `${process.pid}_${tag}`), `${server.address().port}\n`);
});
