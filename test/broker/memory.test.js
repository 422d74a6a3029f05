'use strict';

const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');
const { Budget } = require('../../lib/broker/budget');
const { afterTest, startCommand, until } = require('../support/processes');
const { codeOf, openSocket, request, requestLine, rpcClient } = require('../support/rpc-client');
const { mockPlayer, setUp } = require('./mock-player');

const MB = 1e6;

/** In a process of its own, with a heap that unread output would soon fill. */
async function setUpWithSmallHeap() {
  const player = await mockPlayer();
  const broker = await startCommand(['broker', '--connect', `${player.port}`, '--listen', '0'], {
    env: { NODE_OPTIONS: '--max-old-space-size=128' },
  });
  return { player, broker, client: await rpcClient(broker) };
}

async function stalledSubscriber(broker) {
  const client = await rpcClient(broker);
  await client.ask('hello');
  await client.ask('subscribe', 'tick');
  client.socket.pause();
  return client;
}

describe("the broker's memory", function () {
  this.timeout(120_000);

  it('holds a reply of 70 MB for a client that reads', async () => {
    const { client } = await setUp();
    client.socket.write(requestLine(1, 'eval', `${70 * MB} bytes`) + requestLine(2, 'eval', '2'));
    assert.equal((await client.next()).result.length, 70 * MB);
    assert.equal((await client.next()).result, 2);
  });

  it('answers all of a huge batch, with errors for what has no room', async () => {
    const { client } = await setUpWithSmallHeap();
    const batch = Array.from({ length: 64 }, (_, id) => request(id, 'eval', [`${9 * MB} bytes`]));
    const responses = await client.send(batch);
    const outcomes = responses.map((each) => each.result?.length ?? codeOf(each));
    assert.deepEqual(outcomes, [...Array(15).fill(9 * MB), ...Array(49).fill('ERR_STEVE_LIMIT')]);
    assert.equal((await client.ask('eval', `${9 * MB} bytes`)).result.length, 9 * MB);
  });

  it('holds only the start of a huge error', async () => {
    const { client } = await setUp();
    const { message, data } = (await client.ask('eval', `ERROR: ${30 * MB} bytes`)).error;
    assert.equal(data.code, 'ERR_STEVE_REMOTE');
    for (const text of [message, data.reply]) {
      assert.equal(text, `ERROR: "${'x'.repeat(2 ** 20 - 8)}…`);
    }
  });

  it('is not spent on requests of a client that does not read', async () => {
    const { player, broker, client } = await setUp();
    (await openSocket(broker.address))
      .pause()
      .write(requestLine(1, 'eval', `${MB} bytes`).repeat(1000));
    await sleep(500);
    assert.equal((await client.ask('eval', '1')).result, 1);
    assert.ok(player.ran.length < 60);
  });

  it('outlasts ten stalled subscribers, drops them, and keeps the one that reads', async () => {
    const { player, broker, client } = await setUpWithSmallHeap();
    const stalled = [];
    while (stalled.length < 10) stalled.push(await stalledSubscriber(broker));
    await client.ask('subscribe', 'tick');
    for (let i = 0; i < 100; i++) {
      await player.raise('tick', 'x'.repeat(MB));
      assert.equal((await client.next()).params[1].length, MB);
    }
    // Only a write tells a client that does not read that it was dropped.
    const isDropped = ({ socket }) => socket.destroyed || !socket.write('\n');
    await until(() => stalled.filter(isDropped).length >= 7);
    assert.equal((await client.ask('eval', `${50 * MB} bytes`)).result.length, 50 * MB);
  });

  it('tells a subscriber that fell behind how many events it missed', async () => {
    // A slow machine takes so long over these events that the subscriber would be dropped.
    const { dropStalled } = Budget.prototype;
    Budget.prototype.dropStalled = () => {};
    afterTest(() => (Budget.prototype.dropStalled = dropStalled));
    const { player, broker, client } = await setUp();
    const late = await stalledSubscriber(broker);
    for (let i = 0; i < 20; i++) player.raise('tick', 'x'.repeat(10 * MB));
    await client.ask('ping');
    late.socket.resume();
    let events = 0;
    let message;
    while ((message = await late.next()).method === 'event') events++;
    assert.ok(events >= 13);
    assert.deepEqual(message, { jsonrpc: '2.0', method: 'missed', params: { count: 20 - events } });
  });

  it('reads many long requests a few at a time, and loses none', async () => {
    const { broker } = await setUpWithSmallHeap();
    const line = Buffer.from(requestLine(1, 'eval', '1').replace('{', `{${' '.repeat(15 * MB)}`));
    const talk = async () => {
      const client = await rpcClient(broker);
      client.socket.write(line);
      return (await client.next()).result;
    };
    assert.deepEqual(await Promise.all(Array.from({ length: 20 }, talk)), Array(20).fill(1));
  });

  it('is taken back from clients whose long requests wait because they do not read', async () => {
    const { player, broker, client } = await setUp();
    const long = requestLine(1, 'eval', '1').replace('{', `{${' '.repeat(15 * MB)}`);
    const stalled = [];
    while (stalled.length < 8) stalled.push(await stalledSubscriber(broker));
    // Enough to fill a socket, but not to count against the budget for output.
    await player.raise('tick', 'x'.repeat(7 * MB));
    await client.ask('ping');
    await Promise.all(stalled.map(({ socket }) => new Promise((done) => socket.write(long, done))));
    assert.equal((await client.ask('eval', `"${'x'.repeat(MB)}"`)).result.length, MB);
  });

  it('is taken back from clients that stop in the middle of long requests', async () => {
    const { broker, client } = await setUp();
    for (let i = 0; i < 8; i++) (await openSocket(broker.address)).write(' '.repeat(MB));
    assert.equal((await client.ask('eval', '1')).result, 1);
    await sleep(200);
    assert.equal((await client.ask('eval', `"${'x'.repeat(MB)}"`)).result.length, MB);
  });
});
