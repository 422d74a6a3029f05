'use strict';

const assert = require('node:assert/strict');
const { until } = require('../support/processes');
const { codeOf, requestLine, rpcClient } = require('../support/rpc-client');
const { mockPlayer, setUp } = require('./mock-player');

describe("the broker's notifications", () => {
  it('go to those who subscribed, and RV is told when the last has left', async () => {
    const { player, broker, client } = await setUp();
    const [other, bystander] = [await rpcClient(broker), await rpcClient(broker)];
    for (const each of [client, client, other]) await each.ask('subscribe', 'tick');
    player.raise('tick', 'a  b');
    for (const each of [client, other]) {
      assert.deepEqual(await each.next(), {
        jsonrpc: '2.0',
        method: 'event',
        params: ['tick', 'a  b'],
      });
    }
    assert.equal((await client.ask('unsubscribe', 'tick')).result, null);
    assert.equal((await bystander.ask('ping')).result, null);
    assert.equal(player.listeners('tick').length, 1);
    other.socket.destroy();
    await until(() => player.listeners('tick').length === 0);
  });

  it('name the subscription, if the client did', async () => {
    const { player, client } = await setUp();
    for (const subscription of [1, 'two']) await client.ask('subscribe', 'tick', { subscription });
    assert.equal((await client.ask('subscribe', 'tock', { subscription: 1 })).error.code, -32602);
    await client.askByName('unsubscribe', { subscription: 1 });
    player.raise('tick', 'a');
    assert.deepEqual((await client.next()).params, {
      subscription: 'two',
      event: 'tick',
      content: 'a',
      details: {},
    });
  });

  it('are refused for a pattern that is bad or would stall the broker, or one with no subscription', async () => {
    const { client } = await setUp();
    const wrong = [
      [{ $pattern: '(' }, { subscription: 1 }],
      [{ $pattern: 'a' }],
      [{ $pattern: '^(\\w+-*)+$' }, { subscription: 1 }],
      ['key-down--.*'],
      [{}, { subscription: 1 }],
    ];
    for (const params of wrong) {
      assert.equal((await client.ask('subscribe', ...params)).error.code, -32602);
    }
  });

  it('do not start after their subscribe has timed out', async () => {
    const { player, client } = await setUp();
    client.socket.write(requestLine(1, 'eval', 'dialog'));
    assert.equal(
      codeOf(await client.ask('subscribe', 'tick', { timeout: 200 })),
      'ERR_STEVE_TIMEOUT',
    );
    player.closeDialog();
    await client.next();
    await client.ask('ping');
    await until(() => player.listeners('tick').length === 0);
  });

  it('tell of the loss and return of RV, after hello only, and then go on', async () => {
    const { player, broker, client } = await setUp();
    const plain = await rpcClient(broker);
    await plain.ask('subscribe', 'tick');
    const hanging = plain.ask('eval', 'dialog');
    await until(() => player.ran.length === 1);
    // This one is on a second connection, which is not opened again.
    await client.ask('hello');
    for (const event of ['tock', 'unwanted']) await client.ask('subscribe', event);

    await player.stop();
    assert.equal(codeOf(await hanging), 'ERR_STEVE_CLOSED');
    assert.equal((await client.next()).method, 'lost');
    assert.equal((await client.ask('hello')).result.connected, false);
    assert.equal(codeOf(await client.ask('eval', '1')), 'ERR_STEVE_CLOSED');
    assert.equal((await client.ask('unsubscribe', 'unwanted')).result, null);

    const reborn = await mockPlayer({ port: player.port });
    assert.deepEqual(await client.next(), { jsonrpc: '2.0', method: 'back', params: {} });
    await client.ask('ping');
    for (const [each, event] of [
      [plain, 'tick'],
      [client, 'tock'],
    ]) {
      reborn.raise(event, 'again');
      assert.deepEqual((await each.next()).params, [event, 'again']);
    }
    assert.deepEqual([reborn.ran, reborn.listeners('unwanted')], [[], []]);
  });
});
