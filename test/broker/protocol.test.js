'use strict';

const assert = require('node:assert/strict');
const fc = require('fast-check');
const { connect } = require('steve-parse/bridge');
const { version } = require('../../package.json');
const { until } = require('../support/processes');
const { damaged, samples } = require('../support/properties');
const { codeOf, request, requestLine, rpcClient } = require('../support/rpc-client');
const { setUp } = require('./mock-player');

describe("the broker's JSON-RPC", () => {
  it("answers with the reply's own digits, and the request's own id", async () => {
    const { client } = await setUp();
    client.socket.write(
      '{"jsonrpc":"2.0","id":9007199254740993,"method":"eval","params":["(24.0, 9223372036854775807, nan)"]}\r\n',
    );
    await until(() => client.lines.length);
    const result = '[24.0,9223372036854775807,{"$float":"NaN"}]';
    assert.deepEqual(client.lines, [`{"jsonrpc":"2.0","id":9007199254740993,"result":${result}}`]);
  });

  it("gives errors our code and Steve's reply", async () => {
    const { client } = await setUp();
    const error = {
      code: -32000,
      message: 'ERROR: no',
      data: { code: 'ERR_STEVE_REMOTE', reply: 'ERROR: no', line: 1, column: 1, offset: 0 },
    };
    assert.deepEqual((await client.ask('eval', 'ERROR: no')).error, error);
    assert.equal((await client.ask('constructor')).error.code, -32601);
    assert.equal((await client.ask('eval', 1)).error.code, -32602);
    assert.equal((await client.ask('sendData', 'a', '*')).error.code, -32602);
    for (const line of ['{"id":1}', '[]', 'null']) {
      client.socket.write(`${line}\n`);
      assert.equal((await client.next()).error.code, -32600);
    }
  });

  it('runs notifications and batches', async () => {
    const { player, client } = await setUp();
    const [quiet, first, second] = [undefined, 'a', 'b'].map((id) =>
      requestLine(id, 'eval', '1').trim(),
    );
    client.socket.write(`${quiet}\n[${quiet}]\n[${first},${quiet},${second}]\n`);
    assert.deepEqual(
      (await client.next()).map(({ id }) => id),
      ['a', 'b'],
    );
    assert.equal(player.ran.length, 5);
  });

  it('answers a client that has stopped writing', async () => {
    const { client } = await setUp();
    client.socket.end(requestLine(1, 'eval', '1').repeat(3000).trim());
    await client.ended;
    assert.equal(client.lines.length, 3000);
  });

  it('ends such a client without waiting for what has timed out', async () => {
    const { client } = await setUp();
    client.socket.end(requestLine(1, 'eval', 'dialog', { timeout: 20 }));
    await client.ended;
    assert.deepEqual(client.lines.map(JSON.parse).map(codeOf), ['ERR_STEVE_TIMEOUT']);
  });

  it('takes parameters by name, with the options among them', async () => {
    const { client } = await setUp();
    const structs = { Shot: ['name'] };
    const expected = { $type: 'Shot', name: 'a' };
    const code = 'Shot {"a"}';
    assert.deepEqual((await client.askByName('eval', { code, structs })).result, expected);
    assert.deepEqual((await client.ask('eval', code, { structs })).result, expected);
    assert.equal(
      (await client.askByName('send', { event: 'e', text: 'b', timeout: null })).result,
      'b',
    );
  });

  it('takes {}, [] and nothing alike for no parameters', async () => {
    const { client } = await setUp();
    for (const params of [{}, [], undefined]) {
      assert.equal((await client.askByName('ping', params)).result, null);
    }
  });

  it('calls params of any other kind an invalid request, even in a notification', async () => {
    const { client } = await setUp();
    for (const params of ['1', 1, true, null]) {
      for (const [id, method] of [
        [5, 'eval'],
        [5, 'unknown'],
        [undefined, 'ping'],
      ]) {
        const response = await client.send(request(id, method, params));
        assert.deepEqual([response.id, response.error.code], [id ?? null, -32600]);
      }
    }
  });

  it('calls an unknown method that, whatever its parameters', async () => {
    const { client } = await setUp();
    for (const params of [{ a: 1 }, { timeout: -1 }, [1], undefined]) {
      assert.equal((await client.askByName('unknown', params)).error.code, -32601);
    }
  });

  it('refuses wrong parameters before anything runs', async () => {
    const { player, client } = await setUp();
    const wrong = [
      [{ code: '1', timout: 5 }, /no "timout"/],
      [['1', { signal: {} }], /no "signal"/],
      [['1', { code: '2' }], /no "code"/],
      [['1', 5], /code, an object of options/],
      [['1', {}, {}], /code, an object of options/],
      [{ code: '1', timeout: '5' }, /milliseconds/],
      [{}, /code must be a string/],
    ];
    for (const [params, message] of wrong) {
      const { error } = await client.askByName('eval', params);
      assert.equal(error.code, -32602);
      assert.match(error.message, message);
    }
    assert.deepEqual(player.ran, []);
  });

  it('answers each member of a batch, good or bad, and refuses a batch past the limit', async () => {
    const { client } = await setUp();
    const responses = await client.send([request('a', 'eval', ['1']), 1, request('b', 'unknown')]);
    assert.deepEqual(
      responses.map(({ id, result, error }) => [id, result ?? error.code]),
      [
        [null, -32600],
        ['b', -32601],
        ['a', 1],
      ],
    );
    assert.equal(codeOf(await client.send(Array(65).fill(request(1, 'ping')))), 'ERR_STEVE_LIMIT');
  });

  it('says who it is, even while the client waits for Steve', async () => {
    const { client } = await setUp({ connect: { timeout: 20_000 } });
    client.socket.write(requestLine(1, 'eval', 'dialog'));
    assert.deepEqual((await client.ask('hello')).result, {
      broker: 'steve-parse',
      version,
      needsToken: false,
      connected: true,
      timeout: 20_000,
      longestRequest: 16 * 2 ** 20,
    });
  });

  it('tells a bridge that it has reached a broker', async () => {
    const { broker } = await setUp();
    await assert.rejects(connect({ port: Number(broker.address.split(':')[1]) }), {
      code: 'ERR_STEVE_PROTOCOL',
      message: /broker/,
    });
  });

  it('drops a client whose line is past the limit, and says so', async () => {
    const { client } = await setUp();
    client.socket.write('x'.repeat(17 * 2 ** 20));
    assert.equal(codeOf(await client.next()), 'ERR_STEVE_LIMIT');
    await client.ended;
  });

  it('answers each damaged request, or drops the client with a reason', async () => {
    const { broker, client } = await setUp();
    const method = fc.constantFrom(
      'eval',
      'query',
      'call',
      'python',
      'send',
      'sendData',
      'sendPixels',
      'subscribe',
      'unsubscribe',
      'ping',
      'describe',
      'describeModule',
      'properties.get',
      'properties.set',
      'properties.dump',
      'hello',
    );
    const request = fc.tuple(
      method,
      fc.array(fc.oneof(fc.constant('a'), fc.jsonValue()), { maxLength: 3 }),
    );
    const line = request.map(([name, params]) => requestLine(1, name, ...params).trim());
    for (const text of samples(fc.oneof(line, damaged(line)), 400)) {
      const each = await rpcClient(broker);
      each.socket.end(text);
      await each.ended;
      const responses = each.lines.map(JSON.parse);
      assert.ok(responses.length > 0 || !text.includes('"id"'), text);
      for (const response of responses)
        assert.ok('result' in response || /^ERR_STEVE_/.test(codeOf(response)), text);
    }
    assert.equal((await client.ask('eval', '1')).result, 1);
  });
});
