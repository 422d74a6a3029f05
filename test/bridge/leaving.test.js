'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { Worker } = require('node:worker_threads');
const { bridgeTo, mockAndBridge, mockSteve, silence } = require('../support/mock-steve');
const { WINDOWS, itOnPosix, run, start, until } = require('../support/processes');

const CLOSED = { code: 'ERR_STEVE_CLOSED' };
const GOODBYE = 'MESSAGE DISCONNECT';

function clientScript({ port }, then) {
  const bridge = JSON.stringify(require.resolve('steve-parse/bridge'));
  return `require(${bridge}).connect({ port: ${port} }).then(async (rv) => { ${then} })`;
}

const startClient = (steve, then, before = '') =>
  start(process.execPath, ['-e', before + clientScript(steve, then)]);

/** Once, last, and with the socket left for Steve to close. */
async function assertPoliteGoodbye(steve) {
  await until(() => steve.saw(GOODBYE));
  await sleep(50);
  assert.equal(steve.frames.indexOf(GOODBYE), steve.frames.length - 1);
  assert.equal(steve.socket.readableEnded || steve.socket.destroyed, false);
}

async function busySteve() {
  return Object.assign(await mockSteve(silence), { busy: true });
}

/** Comes before a client's script, and notes the process that it forks. */
const NOTE_FORK = `const { fork } = child_process;
  child_process.fork = (...args) => (globalThis.forked = fork(...args));`;

async function startClientAndKeeper(steve, then = '') {
  const child = startClient(steve, `console.log(String(forked.pid)); ${then}`, NOTE_FORK);
  return [child, Number(await once(child.stdout, 'data'))];
}

/** A zombie has ended too: a container may have nothing that reaps it. */
async function hasEnded(pid) {
  // ps hangs if AddressSanitizer is preloaded into it.
  const env = { LD_PRELOAD: '' };
  const { stdout, status } = await run('ps', ['-o', 'stat=', '-p', `${pid}`], { env });
  return status !== 0 || stdout.trim().startsWith('Z');
}

describe('the end of a connection', () => {
  it('is announced by close', async () => {
    const [steve, bridge] = await mockAndBridge();
    await bridge.close();
    assert.equal(steve.frames.at(-1), GOODBYE);
    assert.equal(await bridge.closed, null);
    await assert.rejects(bridge.eval('1'), CLOSED);
  });

  it('does not wait for a busy Steve, and leaves the closing to it', async () => {
    const steve = await busySteve();
    const bridge = await bridgeTo(steve);
    const pending = assert.rejects(bridge.eval('dialog()'), CLOSED);
    await Promise.all([bridge.close(), bridge.close(), pending]);
    await assertPoliteGoodbye(steve);
  });

  it('closes our side when nothing is under way, for a peer that does not', async () => {
    const steve = await busySteve();
    await (await bridgeTo(steve)).close();
    await until(() => steve.socket.readableEnded);
  });

  const endings = {
    'end of file': (steve) => steve.socket.end(),
    'a reset': (steve) => steve.socket.resetAndDestroy(),
    DISCONNECT: (steve) => steve.send('MESSAGE', 'DISCONNECT'),
    'half a frame': (steve) => steve.socket.end('MESSAGE 20 RETURN 1'),
  };
  for (const [name, end] of Object.entries(endings)) {
    it(`by ${name} rejects all that is pending, and nothing is sent again`, async () => {
      const [steve, bridge] = await mockAndBridge(silence);
      const pending = [bridge.eval('1'), bridge.send('a')].map((request) =>
        assert.rejects(request, CLOSED),
      );
      await until(() => steve.requests.length === 2);
      end(steve);
      await Promise.all(pending);
      assert.equal((await bridge.closed).code, CLOSED.code);
      await sleep(20);
      assert.deepEqual([steve.connections(), steve.requests.length], [1, 2]);
    });
  }

  it('leaves no busy loop: the process ends by itself', async () => {
    const steve = await mockSteve();
    const child = startClient(steve, 'console.log()');
    await once(child.stdout, 'data');
    steve.socket.end();
    assert.deepEqual(await once(child, 'close'), [0, null]);
  });
});

describe('a program that ends while Steve is busy', () => {
  const waysOut = {
    'close()': [0, null, 'await rv.close()'],
    'close() and process.exit() at once': [0, null, 'rv.close(); process.exit()'],
    'process.exit()': [3, null, 'process.exit(3)'],
    'an uncaught exception': [1, null, 'throw new Error()'],
    'SIGINT in a loop': [null, 'SIGINT', 'process.kill(process.pid, "SIGINT"); for (;;);'],
    'SIGTERM in a loop': [null, 'SIGTERM', 'process.kill(process.pid); for (;;);'],
    SIGKILL: [null, 'SIGKILL', 'process.kill(process.pid, "SIGKILL")'],
    'a signal that it handles': [
      4,
      null,
      'process.on("SIGTERM", () => process.exit(4)).kill(process.pid)',
    ],
  };
  for (const [name, [status, signal, code]] of Object.entries(waysOut)) {
    it(`says goodbye after ${name}`, async () => {
      const steve = await busySteve();
      const child = startClient(steve, `rv.eval('dialog()').catch(() => {}); ${code}`);
      // On Windows, kill() ends a process at once with status 1, whatever the signal.
      const ending = WINDOWS && code.includes('kill(') ? [1, null] : [status, signal];
      assert.deepEqual(await once(child, 'close'), ending);
      await assertPoliteGoodbye(steve);
    });
  }

  it('says goodbye after a worker thread is terminated', async () => {
    const steve = await busySteve();
    const worker = new Worker(clientScript(steve, 'rv.eval("dialog()")'), { eval: true });
    await until(() => steve.requests.length === 1);
    await worker.terminate();
    await assertPoliteGoodbye(steve);
  });

  it('delivers the data that it had awaited, whole and in order', async () => {
    const steve = await busySteve();
    const child = startClient(
      steve,
      `console.log(); await new Promise((go) => process.stdin.once('data', go));
       await rv.sendData('a', Buffer.from('small'));
       await rv.sendData('b', Buffer.alloc(8e6, 'x'));
       process.kill(process.pid, 'SIGKILL')`,
    );
    await once(child.stdout, 'data');
    steve.socket.pause();
    child.stdin.write('\n');
    await once(child, 'close');
    steve.socket.resume();
    await assertPoliteGoodbye(steve);
    const payloads = steve.frames.slice(1).map((frame) => frame.split(' ')[1].length);
    assert.deepEqual(payloads, [5, 8e6, 'DISCONNECT'.length]);
  });

  it('leaves no half of a frame', async () => {
    const steve = await busySteve();
    const child = startClient(steve, `for (;;) await rv.sendData('a', Buffer.alloc(3e6, 'x'))`);
    await until(() => steve.frames.length > 2);
    child.kill('SIGKILL');
    await assertPoliteGoodbye(steve);
  });

  it('still says goodbye on exit where it can start no keeper', async () => {
    const steve = await busySteve();
    startClient(steve, 'rv.eval("1"); process.exit()', 'process.pkg = {};');
    await until(() => steve.frames.length === 3);
    assert.equal(steve.frames.at(-1), GOODBYE);
  });
});

describe('the keeper', () => {
  itOnPosix('outlasts SIGTERM, and ends once Steve has closed', async () => {
    const steve = await busySteve();
    const [child, keeper] = await startClientAndKeeper(steve);
    for (const pid of [keeper, child.pid]) process.kill(pid);
    await assertPoliteGoodbye(steve);
    steve.socket.end();
    await until(() => hasEnded(keeper));
  });

  it('can be killed, and the connection goes on', async () => {
    const steve = await mockSteve(() => '1');
    const [child, keeper] = await startClientAndKeeper(
      steve,
      `await new Promise((go) => forked.once('disconnect', go));
       process.exitCode = 6 + (await rv.eval('x'.repeat(1e6))); await rv.close()`,
    );
    process.kill(keeper, 'SIGKILL');
    assert.deepEqual(await once(child, 'close'), [7, null]);
    await until(() => steve.saw(GOODBYE));
  });
});
