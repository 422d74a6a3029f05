'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { connect, launch, list } = require('steve-parse/bridge');
const { CLIPS, freePort, privateEnvironment, rvExecutable } = require('../support/player');
const { setVariables } = require('../support/port-files');
const { afterTest, scratchFolder, until } = require('../support/processes');

async function kill({ process: child }) {
  if (child.exitCode === null && child.signalCode === null && child.kill('SIGKILL')) {
    await once(child, 'exit');
  }
}

async function launchPlayer({ args = CLIPS, port, ...options } = {}) {
  args = [...args, '-networkPort', `${port ?? (await freePort())}`];
  const rv = await launch({ command: rvExecutable(), args, ...options });
  afterTest(() => rv.close().then(() => kill(rv)));
  return rv;
}

describe('the life of the real player', () => {
  beforeEach(() => setVariables(privateEnvironment(scratchFolder())));

  for (const progressive of ['0', '1']) {
    it(`is launched with its media loaded, with progressive loading ${progressive}`, async () => {
      const clips = Array.from({ length: 20 }, (_, i) => `solid,red=${i},start=1,end=5.movieproc`);
      const rv = await launchPlayer({ args: [...clips, '-progressiveSourceLoading', progressive] });
      assert.deepEqual(await rv.eval('(sources().size(), frameEnd())'), [20, 100]);
    });
  }

  it('is listed, waited for, and left running by close', async () => {
    const waiting = connect({ tag: 'a b_c', wait: true, timeout: 120_000 });
    const rv = await launchPlayer({ tag: 'a b_c' });
    await rv.close();
    const other = await waiting;
    assert.deepEqual(list(), [
      { pid: rv.process.pid, port: await other.eval('myNetworkPort()'), tag: 'a b_c' },
    ]);
    await other.close();
  });

  it('gives its status and output when it cannot start', async () => {
    await assert.rejects(launchPlayer({ args: ['-noSuchOption'] }), (error) => {
      assert.equal(error.code, 'ERR_STEVE_LAUNCH');
      assert.ok(error.exitCode > 0 && error.output.length > 0);
      return true;
    });
  });

  for (const [found, tag] of Object.entries({ 'its tag': 'review', 'its address': '' })) {
    it(`is returned to by ${found} after a crash, with subscriptions and code`, async () => {
      const port = await freePort();
      const first = await launchPlayer({ tag, port });
      const heard = [];
      const rv = await connect({
        tag,
        reconnect: true,
        onDisconnect: () => heard.push('lost'),
        onReconnect: () => heard.push('back'),
      });
      afterTest(() => rv.close());
      await rv.subscribe('note', (text) => heard.push(text));
      assert.equal(await rv.query('myNetworkPort()'), port);

      await kill(first);
      const secondPort = tag ? await freePort() : port;
      const second = await launchPlayer({ tag, port: secondPort });
      await until(() => heard.includes('back'));
      assert.equal(await rv.query('myNetworkPort()'), secondPort);
      await second.send('note', 'again');
      await until(() => heard.length === 3);
      assert.deepEqual(heard, ['lost', 'back', 'again']);
    });
  }

  it('gives a connection the window that was active last, and keeps it there', async () => {
    const first = await launchPlayer({ tag: '' });
    await first.eval('newSession(string[] {})');
    await until(async () => (await first.eval('sessionNames()')).length === 2);
    const second = await connect();
    afterTest(() => second.close());
    const sessions = [await first.eval('sessionName()'), await second.eval('sessionName()')];
    assert.deepEqual(sessions, await first.eval('sessionNames()'));

    await second.eval('close()');
    await until(async () => (await first.eval('sessionNames()')).length === 1);
    await assert.rejects(second.eval('frame()'), { code: 'ERR_STEVE_CLOSED' });
  });

  it('ends the connection when the artist quits', async () => {
    const rv = await launchPlayer();
    const exited = once(rv.process, 'exit');
    rv.eval('close()').catch(() => {});
    assert.equal((await rv.closed).code, 'ERR_STEVE_CLOSED');
    await exited;
  });
});
