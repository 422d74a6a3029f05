'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { Worker } = require('node:worker_threads');
const {
  WINDOWS,
  afterTest,
  itOnPosix,
  scratchFile,
  scratchFolder,
  startCommand,
} = require('../support/processes');
const { brokerFor, codeOf, request, requestLine, rpcClient } = require('../support/rpc-client');
const { mockPlayer, setUp } = require('./mock-player');

describe("the broker's access control", () => {
  it("runs nothing from a web page's POST", async () => {
    const { player, client } = await setUp();
    client.socket.write(`POST / HTTP/1.1\r\nHost: localhost\r\n\r\n${requestLine(1, 'eval', '1')}`);
    await client.ended;
    assert.deepEqual(
      client.lines.map((line) => JSON.parse(line).error.code),
      [-32700],
    );
    assert.deepEqual(player.ran, []);
  });

  it('refuses an address other than loopback without a token', async () => {
    const player = await mockPlayer();
    for (const listen of ['0.0.0.0:0', '[::]:0']) {
      await assert.rejects(brokerFor(player, { listen }), {
        code: 'ERR_STEVE_LISTEN',
        message: /token/,
      });
    }
    await assert.rejects(brokerFor(player, { token: '' }), { code: 'ERR_STEVE_ARGUMENT' });
    assert.equal(player.connections.length, 0);
  });

  it('wants the token before anything else', async () => {
    const { player, broker, client } = await setUp({ token: 'secret' });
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
    assert.deepEqual(player.ran, []);
    assert.equal((await client.ask('auth', 'secret')).result, true);
    assert.equal((await client.ask('eval', '1')).result, 1);
  });

  it('answers hello without the token, and admits nobody for it', async () => {
    const { client } = await setUp({ token: 'secret' });
    assert.equal((await client.ask('hello')).result.needsToken, true);
    assert.equal(codeOf(await client.ask('ping')), 'ERR_STEVE_AUTH');
    await client.ended;
  });

  it('lets auth in a batch count for the requests after it, and only those', async () => {
    const { player, broker, client } = await setUp({ token: 'secret' });
    const [right, wrong] = ['secret', 'guess'].map((token) => request(1, 'auth', { token }));
    const work = request(2, 'eval', ['7']);
    for (const batch of [
      [work, right, work],
      [wrong, right, work],
    ]) {
      const refused = await rpcClient(broker);
      assert.deepEqual((await refused.send(batch)).map(codeOf), Array(3).fill('ERR_STEVE_AUTH'));
      await refused.ended;
    }
    assert.deepEqual(player.ran, []);
    assert.deepEqual(
      (await client.send([right, work])).map(({ result }) => result),
      [true, 7],
    );
  });

  itOnPosix('makes a Unix socket owner-only, and replaces only a stale one', async () => {
    const player = await mockPlayer();
    const listen = path.join(scratchFolder(), 'broker');
    const { child } = await startCommand([
      'broker',
      '--connect',
      `${player.port}`,
      '--listen',
      listen,
    ]);
    assert.equal(fs.statSync(listen).mode & 0o777, 0o600);
    for (const taken of [listen, scratchFile('precious')]) {
      await assert.rejects(brokerFor(player, { listen: taken }), { code: 'ERR_STEVE_LISTEN' });
      assert.ok(fs.existsSync(taken));
    }
    child.kill('SIGKILL');
    await once(child, 'exit');
    const client = await rpcClient(await brokerFor(player, { listen }));
    assert.equal((await client.ask('eval', '1')).result, 1);
  });

  it('wants a token on a socket that has no file, and so no mode', async function () {
    if (process.platform === 'darwin') this.skip();
    const player = await mockPlayer();
    const listen = `${WINDOWS ? '\\\\.\\pipe\\' : '\0'}steve-test-${process.pid}`;
    await assert.rejects(brokerFor(player, { listen }), { message: /needs a token/ });
    const client = await rpcClient(await brokerFor(player, { listen, token: 'secret' }));
    await client.ask('auth', 'secret');
    assert.equal((await client.ask('eval', '1')).result, 1);
  });

  if (WINDOWS) {
    it('says that a path is no named pipe', async () => {
      const listen = path.join(scratchFolder(), 'broker');
      await assert.rejects(brokerFor(await mockPlayer(), { listen, token: 'secret' }), {
        code: 'ERR_STEVE_LISTEN',
        message: /named pipe/,
      });
    });
  }

  itOnPosix(
    'makes an owner-only socket in a worker thread too, and leaves nothing behind',
    async () => {
      const { port } = await mockPlayer();
      const folder = scratchFolder();
      const listen = path.join(folder, 'broker');
      const worker = new Worker(
        `const { parentPort, workerData } = require('node:worker_threads');
      require(workerData.module).createBroker(workerData).then((broker) => {
        parentPort.once('message', () => broker.close()).postMessage(broker.address);
      });`,
        {
          eval: true,
          workerData: { module: require.resolve('steve-parse/broker'), connect: { port }, listen },
        },
      );
      afterTest(() => worker.terminate());
      const [address] = await once(worker, 'message');
      assert.equal(fs.statSync(listen).mode & 0o777, 0o600);
      assert.equal((await (await rpcClient({ address })).ask('eval', '1')).result, 1);
      worker.postMessage('close');
      assert.deepEqual(await once(worker, 'exit'), [0]);
      assert.deepEqual(fs.readdirSync(folder), []);
    },
  );
});
