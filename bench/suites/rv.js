'use strict';
// Round trips to the real player. "By hand" is what RV's users write without this package:
// remote-pyeval of json.dumps(rv.commands.f(…)) on a bare socket, and then JSON.parse.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const net = require('node:net');
const { connect } = require('steve-parse/bridge');
const { DISCONNECT, FrameReader, REPLY, frame } = require('../../lib/wire/frames');
const { Queue } = require('../../lib/wire/queue');
const { CLIPS, startPlayer } = require('../../test/support/player');
const { list } = require('../data');
const { raceOnce, withMean } = require('../measure');

const PROPERTY = 'sourceGroup000000_source.bench.values';
const FLOATS = list(100_000, (i) => Math.fround(Math.sin(i) * 100));

/** Each is one command, made `repeats` times in turn, or `together` at once. */
const WORK = [
  { name: 'frame()', command: ['frame'], repeats: 1000 },
  {
    name: 'sourceMediaInfo(…)',
    command: ['sourceMediaInfo', 'sourceGroup000000_source'],
    repeats: 1000,
  },
  { name: 'renderedImages()', command: ['renderedImages'], repeats: 500 },
  { name: 'nodes()', command: ['nodes'], repeats: 500 },
  { name: 'set 100,000 floats', command: ['setFloatProperty', PROPERTY, FLOATS, true] },
  { name: 'get 100,000 floats', command: ['getFloatProperty', PROPERTY] },
  { name: '1,000 calls at once', command: ['frame'], together: 1000 },
];

function pythonLiteral(value) {
  if (Array.isArray(value)) return `[${value.map((n) => (Number.isInteger(n) ? `${n}.0` : n))}]`;
  return value === true ? 'True' : JSON.stringify(value);
}

async function byHand({ port }) {
  const socket = net.connect({ port, host: '127.0.0.1', noDelay: true });
  const waiting = new Queue();
  const reader = new FrameReader((type, payload) => {
    if (type === REPLY) waiting.shift()(JSON.parse(payload.toString()));
  });
  socket.on('data', (chunk) => reader.push(chunk)).write(frame('NEWGREETING', 'by-hand bench'));
  await once(socket, 'data');
  return {
    call: (name, ...args) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        const code = `__import__('json').dumps(rv.commands.${name}(${args.map(pythonLiteral)}))`;
        socket.write(frame('MESSAGE', `RETURNEVENT remote-pyeval * ${code}`));
      }),
    close: () => once(socket.end(DISCONNECT), 'close'),
  };
}

function doing({ command, repeats = 1, together }, call) {
  return async () => {
    if (together) await Promise.all(list(together, () => call(...command)));
    else for (let i = 0; i < repeats; i++) await call(...command);
  };
}

const withoutTypes = (value) =>
  JSON.parse(JSON.stringify(value, (key, item) => (key === '$type' ? undefined : item)));

module.exports = async function* () {
  const player = await startPlayer({ args: [...CLIPS, 'colorchart,start=1,end=12.movieproc'] });
  try {
    const [rv, hand] = [await connect({ port: player.port }), await byHand(player)];
    await rv.eval(`newProperty("${PROPERTY}", FloatType, 1)`);

    const ratios = [];
    for (const work of WORK) {
      const [ours, theirs] = [await rv.call(...work.command), await hand.call(...work.command)];
      assert.equal(withoutTypes(ours)?.length, theirs?.length);
      const call = (...command) => rv.call(...command);
      const times = await raceOnce({ hand: doing(work, hand.call), call: doing(work, call) }, 9);
      ratios.push([work.name, times.hand / times.call]);
    }
    yield* withMean('call, against hand-written Python', ratios);
    await Promise.all([rv.close(), hand.close()]);
  } finally {
    await player.stop();
  }
};
