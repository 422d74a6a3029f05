'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const fc = require('fast-check');
const { echo, mockSteve, silence } = require('../support/mock-steve');
const {
  runCommand,
  scratchFile,
  scratchFolder,
  startCommand,
  until,
} = require('../support/processes');
const { damaged, samples } = require('../support/properties');
const { brokerFor, openSocket, requestLine, rpcClient } = require('../support/rpc-client');

async function setUp(answer, options) {
  const steve = await mockSteve(answer);
  const broker = await brokerFor(steve, options);
  return { steve, broker, client: await rpcClient(broker) };
}

const codeOf = ({ error }) => error.data.code;

describe('the broker', () => {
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
      data: { code: 'ERR_STEVE_REMOTE', reply: 'ERROR: no' },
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
    const { steve, client } = await setUp();
    const [quiet, first, second] = [undefined, 'a', 'b'].map((id) =>
      requestLine(id, 'eval', '1').trim(),
    );
    client.socket.write(`${quiet}\n[${quiet}]\n[${first},${quiet},${second}]\n`);
    assert.deepEqual(
      (await client.next()).map(({ id }) => id),
      ['a', 'b'],
    );
    assert.equal(steve.requests.length, 5);
  });

  it('answers a client that has stopped writing', async () => {
    const { client } = await setUp();
    client.socket.end(requestLine(1, 'eval', '1').repeat(3000).trim());
    await client.ended;
    assert.equal(client.lines.length, 3000);
  });

  it('crosses no replies among many clients', async () => {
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

  it('sends events to those who subscribed, and unsubscribes when the last has left', async () => {
    const { steve, broker, client } = await setUp();
    const [other, bystander] = [await rpcClient(broker), await rpcClient(broker)];
    for (const each of [client, other]) await each.ask('subscribe', 'tick');
    steve.send('MESSAGE', 'EVENT tick * a  b');
    for (const each of [client, other]) {
      assert.deepEqual(await each.next(), {
        jsonrpc: '2.0',
        method: 'event',
        params: ['tick', 'a  b'],
      });
    }
    await client.ask('unsubscribe', 'tick');
    assert.equal((await bystander.ask('ping')).result, null);
    assert.doesNotMatch(steve.requests.at(-1), /unsubscribe\(/);
    other.socket.destroy();
    await until(() => steve.requests.at(-1).includes('.unsubscribe("tick"'));
  });

  it('fails what is pending when Steve dies in mid-frame, reconnects, and subscribes again', async () => {
    const { steve, client } = await setUp((text) =>
      text.startsWith('hang') ? undefined : echo(text),
    );
    await client.ask('subscribe', 'tick');
    const hanging = client.ask('eval', 'hang');
    await until(() => steve.requests.includes('hang\n;'));
    steve.socket.write('MESSAGE 20 RETURN 1');
    await steve.stop();
    assert.equal(codeOf(await hanging), 'ERR_STEVE_CLOSED');
    assert.equal(codeOf(await client.ask('eval', '1')), 'ERR_STEVE_CLOSED');

    const reborn = await mockSteve(echo, { port: steve.port });
    await until(() => reborn.requests.some((code) => code.includes('.subscribe("tick"')));
    reborn.send('MESSAGE', 'EVENT tick * again');
    assert.deepEqual((await client.next()).params, ['tick', 'again']);
    assert.ok(!reborn.requests.includes('hang\n;'));
  });
});

describe('the broker, with a client that', () => {
  it('floods: lets only a few of its requests ahead of the others', async () => {
    const { steve, broker, client } = await setUp(silence);
    (await openSocket(broker.address)).write(requestLine(1, 'eval', 'flood').repeat(100_000));
    await until(() => steve.requests.length > 0);
    client.socket.write(requestLine(1, 'eval', 'other'));
    await until(() => steve.requests.includes('other\n;'));
    assert.ok(steve.requests.length <= 17);
  });

  it('does not read: stops running its requests, and serves the others', async () => {
    const large = `"${'x'.repeat(1e6)}"`;
    const { steve, broker, client } = await setUp((text) =>
      text.startsWith('large') ? large : '1',
    );
    (await openSocket(broker.address)).pause().write(requestLine(1, 'eval', 'large').repeat(1000));
    await sleep(500);
    assert.equal((await client.ask('eval', '1')).result, 1);
    assert.ok(steve.requests.length < 60);
  });

  it('does not read its events: drops it', async () => {
    const { steve, client } = await setUp();
    await client.ask('subscribe', 'tick');
    client.socket.pause();
    for (let i = 0; i < 90; i++) steve.send('MESSAGE', `EVENT tick * ${'x'.repeat(1e6)}`);
    await until(() => steve.requests.at(-1).includes('.unsubscribe('));
  });

  it('vanishes in mid-line: runs nothing of that line, and gives its replies to nobody', async () => {
    const { steve, broker, client } = await setUp(silence);
    const doomed = await openSocket(broker.address);
    doomed.write(requestLine(1, 'eval', '1') + requestLine(2, 'eval', '2').slice(0, -3));
    await until(() => steve.requests.length === 1);
    doomed.resetAndDestroy();
    const asked = client.ask('eval', '3');
    await until(() => steve.requests.length === 2);
    ['1', '3'].forEach(steve.reply);
    assert.equal((await asked).result, 3);
  });

  it('sends a line past the limit: says so and drops it', async () => {
    const { client } = await setUp();
    client.socket.write('x'.repeat(17 * 2 ** 20));
    assert.equal(codeOf(await client.next()), 'ERR_STEVE_LIMIT');
    await client.ended;
  });

  it('sends damaged requests: answers each, or drops it with a reason', async () => {
    const { broker, client } = await setUp();
    const method = fc.constantFrom(
      'eval',
      'query',
      'call',
      'python',
      'send',
      'sendData',
      'subscribe',
      'unsubscribe',
      'ping',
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

describe("the broker's access control", () => {
  it("runs nothing from a web page's POST", async () => {
    const { steve, client } = await setUp();
    client.socket.write(`POST / HTTP/1.1\r\nHost: localhost\r\n\r\n${requestLine(1, 'eval', '1')}`);
    await client.ended;
    assert.deepEqual(
      client.lines.map((line) => JSON.parse(line).error.code),
      [-32700],
    );
    assert.deepEqual(steve.requests, []);
  });

  it('refuses an address other than loopback without a token', async () => {
    const steve = await mockSteve();
    for (const listen of ['0.0.0.0:0', '[::]:0']) {
      await assert.rejects(brokerFor(steve, { listen }), {
        code: 'ERR_STEVE_LISTEN',
        message: /token/,
      });
    }
    await assert.rejects(brokerFor(steve, { token: '' }), { code: 'ERR_STEVE_ARGUMENT' });
    assert.equal(steve.connections(), 0);
  });

  it('wants the token before anything else', async () => {
    const { steve, broker, client } = await setUp(echo, { token: 'secret' });
    for (const first of [
      requestLine(1, 'eval', '1'),
      requestLine(1, 'auth', 'secre'),
      requestLine(1, 'auth'),
      '[]\n',
    ]) {
      const intruder = await rpcClient(broker);
      intruder.socket.write(first + requestLine(2, 'auth', 'secret') + requestLine(3, 'eval', '1'));
      await intruder.ended;
      assert.deepEqual(intruder.lines.map(JSON.parse).map(codeOf), ['ERR_STEVE_AUTH']);
    }
    assert.deepEqual(steve.requests, []);
    assert.equal((await client.ask('auth', 'secret')).result, true);
    assert.equal((await client.ask('eval', '1')).result, 1);
  });

  it('makes a Unix socket owner-only, and replaces only a stale one', async () => {
    const steve = await mockSteve();
    const listen = path.join(scratchFolder(), 'broker');
    const { child } = await startCommand([
      'broker',
      '--connect',
      `${steve.port}`,
      '--listen',
      listen,
    ]);
    assert.equal(fs.statSync(listen).mode & 0o777, 0o600);
    for (const taken of [listen, scratchFile('precious')]) {
      await assert.rejects(brokerFor(steve, { listen: taken }), { code: 'ERR_STEVE_LISTEN' });
      assert.ok(fs.existsSync(taken));
    }
    child.kill('SIGKILL');
    await once(child, 'exit');
    const client = await rpcClient(await brokerFor(steve, { listen }));
    assert.equal((await client.ask('eval', '1')).result, 1);
  });
});

describe('steve-parse broker', () => {
  const argsFor = ({ port }) => [
    'broker',
    '--connect',
    `127.0.0.1:${port}`,
    '--listen',
    '127.0.0.1:0',
  ];

  for (const signal of ['SIGINT', 'SIGTERM']) {
    it(`prints its address, records, and says DISCONNECT on ${signal}`, async () => {
      const steve = await mockSteve();
      const file = path.join(scratchFolder(), 'session.jsonl');
      const broker = await startCommand([...argsFor(steve), '--record', file]);
      assert.equal((await (await rpcClient(broker)).ask('eval', '7')).result, 7);
      broker.child.kill(signal);
      assert.deepEqual(await once(broker.child, 'exit'), [0, null]);
      assert.ok(steve.saw('MESSAGE DISCONNECT'));
      assert.equal(JSON.parse(fs.readFileSync(file)).reply, '7');
    });
  }

  it('takes its token from a file or the environment', async () => {
    const steve = await mockSteve();
    const brokers = [
      await startCommand([...argsFor(steve), '--token-file', scratchFile('\ufeffsecret\r\n')]),
      await startCommand(argsFor(steve), { env: { STEVE_PARSE_TOKEN: 'secret' } }),
    ];
    for (const broker of brokers) {
      assert.equal(codeOf(await (await rpcClient(broker)).ask('ping')), 'ERR_STEVE_AUTH');
      assert.equal((await (await rpcClient(broker)).ask('auth', 'secret')).result, true);
    }
  });

  it('fails if Steve is not there to begin with', async () => {
    const steve = await mockSteve();
    await steve.stop();
    const { status, stdout, stderr } = await runCommand(argsFor(steve));
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /-network/);
  });
});
