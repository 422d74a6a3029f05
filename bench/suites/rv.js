'use strict';
// Round trips to the real player, and the memory that they leave behind in it.

const assert = require('node:assert/strict');
const { execFileSync, fork, spawn } = require('node:child_process');
const { once } = require('node:events');
const { json } = require('node:stream/consumers');
const { connect } = require('steve-parse/bridge');
const { CLIPS, startPlayer } = require('../../test/support/player');
const { geometricMean, raceOnce, withMean } = require('../measure');
const { byHand, byJsonRpc, byPython, byQuery } = require('../rv/callers');
const { PROPERTY, SOURCE, WORK, doing } = require('../rv/work');

const withoutTypes = (value) =>
  JSON.parse(JSON.stringify(value, (key, item) => (key === '$type' ? undefined : item)));

/** Gives { caller: [[work, how many times as fast as by hand], …] }. */
async function ratiosOf(callers, hand) {
  const ratios = Object.fromEntries(Object.keys(callers).map((name) => [name, []]));
  for (const work of WORK) {
    const contenders = { hand: doing(work, hand.call) };
    for (const [name, call] of Object.entries(callers)) {
      const [ours, theirs] = [await call(...work.command), await hand.call(...work.command)];
      assert.deepEqual(withoutTypes(ours), withoutTypes(theirs), `${name}: ${work.name}`);
      contenders[name] = doing(work, call);
    }
    const times = await raceOnce(contenders, 9);
    for (const name of Object.keys(callers))
      ratios[name].push([work.name, times.hand / times[name]]);
  }
  return ratios;
}

/** Here "by hand" is a bare socket in Python. */
async function pythonRatios(brokerPort, player, client) {
  const script = require.resolve('../clients.py');
  const args = ['-B', script, `127.0.0.1:${brokerPort}`, player.port, client];
  const child = spawn('python3', args, { stdio: ['pipe', 'pipe', 'inherit'] });
  child.stdin.end(JSON.stringify(WORK));
  return Object.entries(await json(child.stdout));
}

function summary(name, ratios) {
  const group = 'other ways of calling RV, on the same work';
  const values = ratios.map(([, value]) => value);
  return [
    { group, name: `${name}, geometric mean`, value: geometricMean(values) },
    { group, name: `${name}, lowest`, value: Math.min(...values) },
  ];
}

async function dumpRatio(rv, hand) {
  await rv.commands.deleteProperty(PROPERTY);
  const missing = 2000 - Object.keys(await rv.properties.dump()).length;
  for (let i = 0; i < missing; i++) await rv.properties.set(`${SOURCE}.bench.p${i}`, [i + 0.5]);
  const getters = ['Float', 'Int', 'Half', 'Byte', 'String'].map(
    (type) => `c.${type}Type: c.get${type}Property`,
  );
  const read = `{p: get[c.propertyInfo(p)['type']](p) for n in c.nodes() for p in c.properties(n)}`;
  const code = `(lambda c: (lambda get: ${read})({${getters}}))(rv.commands)`;
  const dropping = (work) => async () => void (await work());
  // For the first rounds, RV is still catching up with the new properties.
  const times = await raceOnce(
    { hand: dropping(() => hand.evaluate(code)), dump: dropping(() => rv.properties.dump()) },
    41,
  );
  return times.hand / times.dump;
}

/**
 * Each gets a new player, since the room that other work left in its heap would hide a leak. During
 * the warm-up, Mu's heap grows to the size at which its collector keeps it.
 */
async function bytesKept(request) {
  const [warmUp, count] = [30_000, 20_000];
  const player = await startPlayer();
  try {
    const rv = await connect({ port: player.port });
    const resident = () => 1024 * execFileSync('ps', ['-o', 'rss=', '-p', `${player.child.pid}`]);
    for (let i = 0; i < warmUp; i++) await request(rv, count + i);
    const before = resident();
    for (let i = 0; i < count; i++) await request(rv, i);
    const grown = resident() - before;
    await rv.close();
    return Math.max(0, grown) / count;
  } finally {
    await player.stop();
  }
}

async function* memoryRows() {
  const group = "growth of RV's memory for each of 20,000 requests (lower is better)";
  const requests = {
    'calls with changing arguments': (rv, i) => rv.call('nodeExists', `node${i}`),
    'one query, repeated': (rv) => rv.query('sources()'),
    'queries that differ in their literals': (rv, i) => rv.query(`nodeExists("n${i}") || ${i} > 9`),
    'queries that each have a new shape': (rv, i) => rv.query(`let v${i} = frame(); v${i}`),
  };
  for (const [name, request] of Object.entries(requests)) {
    yield { group, name, value: await bytesKept(request), unit: ' bytes' };
  }
}

module.exports = async function* () {
  const player = await startPlayer({ args: [...CLIPS, 'colorchart,start=1,end=12.movieproc'] });
  const broker = fork(require.resolve('../server'), ['broker', player.port]);
  try {
    const [brokerPort] = await once(broker, 'message');
    const rv = await connect({ port: player.port });
    const [hand, client] = [await byHand(player), await byJsonRpc({ port: Number(brokerPort) })];
    await rv.properties.set(PROPERTY, [], { type: 'float' });

    const { call, ...others } = await ratiosOf(
      {
        call: (...command) => rv.call(...command),
        query: byQuery(rv),
        python: byPython(rv),
        'the broker': client.call,
      },
      hand,
    );
    yield* withMean('call, against hand-written Python', call);
    others['the Python client'] = await pythonRatios(brokerPort, player, 'sync');
    others['the asyncio client'] = await pythonRatios(brokerPort, player, 'async');
    for (const [name, ratios] of Object.entries(others)) yield* summary(name, ratios);

    const group = 'properties.dump, against hand-written Python';
    yield { group, name: '2,000 properties', value: await dumpRatio(rv, hand) };
    await Promise.all([rv.close(), hand.close(), client.close()]);
  } finally {
    broker.disconnect();
    await player.stop();
  }
  yield* memoryRows();
};
