'use strict';
// Stands in front of a player and records whoever connects, so that examples run as they are written.

const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const { Recorder } = require('../../lib/recording/recording');
const { FrameReader, REPLY, readEventMessage } = require('../../lib/wire/frames');

function overhear(socket, onFrame) {
  const reader = new FrameReader(onFrame);
  socket.on('data', (chunk) => reader.push(chunk)).on('error', () => {});
}

/** RV's help text is not ours to publish. */
function withoutHelp({ text }, reply) {
  if (!text.startsWith('{"describe":')) return reply;
  return Buffer.from(`${reply}`.replace(/"help":"(?:[^"\\]|\\.)*"/, '"help":""'));
}

async function recordingProxy({ port }, file) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.rmSync(file, { force: true });
  const recorder = new Recorder(file);

  const server = net.createServer({ noDelay: true }, (client) => {
    const player = net.connect({ port, host: '127.0.0.1', noDelay: true });
    const unanswered = [];
    overhear(client, (type, payload) => {
      const message = type === 'MESSAGE' && readEventMessage(payload);
      if (message?.wantsReply) unanswered.push(message);
    });
    overhear(player, (type, payload) => {
      const duringRequest = unanswered.length > 0;
      if (type === REPLY) {
        const request = unanswered.shift();
        recorder.exchange(request, withoutHelp(request, payload));
      } else if (type.startsWith('DATAEVENT(')) {
        const [, event, , contentType] = type.split(/[(,)]/);
        recorder.event(event, payload, contentType, duringRequest);
      } else if (type === 'MESSAGE') {
        const message = readEventMessage(payload);
        if (message) recorder.event(message.event, message.text, undefined, duringRequest);
      }
    });
    client.pipe(player).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    async close() {
      await once(server.close(), 'close');
      recorder.close();
    },
  };
}

module.exports = { recordingProxy };
