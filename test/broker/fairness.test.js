'use strict';

const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');
const { until } = require('../support/processes');
const { codeOf, openSocket, requestLine, rpcClient } = require('../support/rpc-client');
const { setUp } = require('./mock-player');

async function openDialog(player, client, ...more) {
  const before = player.ran.filter((code) => code === 'dialog').length;
  client.socket.write([requestLine('dialog', 'eval', 'dialog'), ...more].join(''));
  await until(() => player.ran.filter((code) => code === 'dialog').length > before);
}

describe("the broker's clients", () => {
  it('get only their own replies, in order', async () => {
    const { broker } = await setUp();
    const ids = Array.from({ length: 200 }, (_, i) => i);
    const talk = async (name) => {
      const client = await rpcClient(broker);
      client.socket.end(ids.map((id) => requestLine(id, 'eval', `(${name}, ${id})`)).join(''));
      await client.ended;
      assert.deepEqual(
        client.lines.map(JSON.parse),
        ids.map((id) => ({ jsonrpc: '2.0', id, result: [name, id] })),
      );
    };
    await Promise.all(ids.slice(0, 50).map(talk));
  });

  it("are served during another's dialog, which holds up its own later requests", async () => {
    const { player, broker, client } = await setUp();
    await openDialog(player, client, requestLine(2, 'eval', '"after"'));
    const other = await rpcClient(broker);
    assert.equal((await other.ask('eval', '"other"')).result, 'other');
    assert.equal((await other.ask('subscribe', 'tick')).result, null);
    client.socket.write(requestLine(3, 'eval', '"last"'));
    assert.equal((await other.ask('eval', '"again"')).result, 'again');
    player.closeDialog();
    await until(() => client.lines.length === 3);
    assert.deepEqual(player.ran, ['dialog', '"other"', '"again"', '"after"', '"last"']);
  });

  it('are served during the dialog of one that has left', async () => {
    const { player, broker, client } = await setUp();
    await openDialog(player, client);
    client.socket.resetAndDestroy();
    assert.equal((await (await rpcClient(broker)).ask('eval', '1')).result, 1);
  });

  it('keep their order behind data, which has no reply', async () => {
    const { player, broker, client } = await setUp();
    const other = await rpcClient(broker);
    await openDialog(player, other);
    client.socket.write(requestLine(1, 'sendData', 'data', btoa('dialog')));
    await until(() => player.ran.length === 2);
    player.closeDialog();
    await other.next();
    assert.equal(codeOf(await client.ask('eval', '1', { timeout: 200 })), 'ERR_STEVE_TIMEOUT');
    assert.deepEqual(player.ran, ['dialog', 'dialog']);
  });

  it('cost RV one connection while none has to wait', async () => {
    const { player, broker } = await setUp();
    for (let i = 0; i < 10; i++) await (await rpcClient(broker)).ask('eval', '1');
    assert.equal(player.connections.length, 1);
  });

  it('wait for a turn once the connections are used up, but no longer than they wish', async () => {
    const { player, broker, client } = await setUp({ connections: 2 });
    for (let i = 0; i < 2; i++) await openDialog(player, await rpcClient(broker));
    assert.equal(codeOf(await client.ask('eval', '1', { timeout: 200 })), 'ERR_STEVE_TIMEOUT');
    const waiting = client.ask('eval', '2');
    player.closeDialog();
    assert.equal((await waiting).result, 2);
    assert.deepEqual([player.ran, player.connections.length], [['dialog', 'dialog', '2'], 2]);
  });

  it('never drive another window than the first connection does', async () => {
    const logged = [];
    const { player, broker, client } = await setUp({ log: (line) => logged.push(line) });
    await openDialog(player, await rpcClient(broker));
    player.window = 2;
    const waiting = client.ask('eval', '1');
    await until(() => logged.length > 0);
    assert.match(logged[0], /another window/);
    assert.deepEqual(player.ran, ['dialog']);
    player.closeDialog();
    assert.equal((await waiting).result, 1);
  });

  it('take turns with one that floods', async () => {
    const { player, broker, client } = await setUp({ connections: 1 });
    const flooder = await rpcClient(broker);
    await openDialog(player, flooder, requestLine(1, 'eval', '0').repeat(100_000));
    client.socket.write(requestLine(1, 'eval', '1'));
    await client.ask('hello');
    player.closeDialog();
    await client.next();
    assert.equal(player.ran.indexOf('1'), 16);
  });

  it('cannot send Steve more by letting requests time out', async () => {
    const { player, client } = await setUp();
    await openDialog(player, client);
    client.socket.write(requestLine(1, 'eval', '0', { timeout: 1 }).repeat(5000));
    await until(() => client.lines.length === 5000);
    assert.ok(client.lines.every((line) => line.includes('ERR_STEVE_TIMEOUT')));
    player.closeDialog();
    await until(() => client.lines.length === 5001);
    assert.ok(player.received <= 16);
  });

  it('lose no request to the default timeout while their queue moves', async () => {
    const { player, client } = await setUp({ connect: { timeout: 1500 } });
    client.socket.write(requestLine(1, 'eval', 'dialog').repeat(21));
    for (let i = 1; i <= 20; i++) {
      await sleep(100);
      await until(() => player.ran.length === i);
      player.closeDialog();
      assert.equal((await client.next()).result, null);
    }
    assert.equal(codeOf(await client.next()), 'ERR_STEVE_TIMEOUT');
  });

  it('get no reply of one that vanished in mid-line', async () => {
    const { player, broker, client } = await setUp({ connections: 1 });
    const doomed = await openSocket(broker.address);
    await openDialog(player, { socket: doomed }, requestLine(2, 'eval', '2').slice(0, -3));
    doomed.resetAndDestroy();
    const asked = client.ask('eval', '3');
    player.closeDialog();
    assert.equal((await asked).result, 3);
    assert.deepEqual(player.ran, ['dialog', '3']);
  });
});
