'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { bridgeTo, mockSteve } = require('../support/mock-steve');
const {
  COMMAND,
  WINDOWS,
  itOnPosix,
  runCommand,
  scratchFile,
  scratchFolder,
  start,
  startCommand,
} = require('../support/processes');
const { codeOf, rpcClient } = require('../support/rpc-client');

describe('steve-parse broker', () => {
  const argsFor = ({ port }) => [
    'broker',
    '--connect',
    `127.0.0.1:${port}`,
    '--listen',
    '127.0.0.1:0',
  ];

  for (const signal of ['SIGINT', 'SIGTERM']) {
    itOnPosix(`prints its address, records, and says DISCONNECT on ${signal}`, async () => {
      const steve = await mockSteve();
      const file = path.join(scratchFolder(), 'session.jsonl');
      const broker = await startCommand([...argsFor(steve), '--record', file]);
      assert.equal((await (await rpcClient(broker)).ask('eval', '7')).result, 7);
      broker.child.kill(signal);
      assert.deepEqual(await once(broker.child, 'exit'), [0, null]);
      assert.ok(steve.saw('MESSAGE DISCONNECT'));
      assert.match(fs.readFileSync(file, 'utf8'), /^\{"eval":"7","reply":"7"\}$/m);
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

  it('waits for an RV that is not there yet, with --wait', async () => {
    const gone = await mockSteve();
    await gone.stop();
    const starting = startCommand([...argsFor(gone), '--wait']);
    await sleep(1000);
    await mockSteve(undefined, { port: gone.port });
    assert.equal((await (await rpcClient(await starting)).ask('eval', '7')).result, 7);
  });

  it('serves a recording, with --replay', async () => {
    const file = path.join(scratchFolder(), 'session.jsonl');
    const rv = await bridgeTo(await mockSteve(() => '24.5'), { record: file });
    await rv.eval('fps()');
    await rv.close();
    const broker = await startCommand(['broker', '--replay', file, '--listen', '0']);
    assert.equal((await (await rpcClient(broker)).ask('eval', 'fps()')).result, 24.5);
    if (WINDOWS) return;
    broker.child.kill('SIGTERM');
    assert.deepEqual(await once(broker.child, 'exit'), [0, null]);
  });

  it('refuses arguments for an RV that it does not launch', async () => {
    assert.match((await runCommand([...argsFor(await mockSteve()), 'a.mov'])).stderr, /--launch/);
  });

  describe('--private', () => {
    const privately = ({ port }) => ['broker', '--private', '--connect', `${port}`];
    const env = { STEVE_PARSE_TOKEN: 'secret' };

    it('serves its parent, and leaves RV cleanly when its input closes', async () => {
      const steve = await mockSteve();
      const broker = await startCommand(privately(steve), { env });
      const client = await rpcClient(broker);
      await client.ask('auth', 'secret');
      assert.equal((await client.ask('eval', '7')).result, 7);
      broker.child.stdin.destroy();
      assert.deepEqual(await once(broker.child, 'exit'), [0, null]);
      assert.ok(steve.saw('MESSAGE DISCONNECT'));
    });

    itOnPosix('ends on a signal, though its input is open', async () => {
      const { child } = await startCommand(privately(await mockSteve()), { env });
      child.kill('SIGTERM');
      assert.deepEqual(await once(child, 'exit'), [0, null]);
    });

    it('ends on a failure, though its input is open', async () => {
      const steve = await mockSteve();
      await steve.stop();
      const failing = start(process.execPath, [COMMAND, ...privately(steve)], { env });
      assert.deepEqual(await once(failing, 'exit'), [1, null]);
    });

    it('needs a token', async () => {
      const { stderr } = await runCommand(privately(await mockSteve()));
      assert.match(stderr, /STEVE_PARSE_TOKEN/);
    });
  });
});
