'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');
const { connect } = require('steve-parse/bridge');
const { frame } = require('../support/mock-steve');
const { startPlayer } = require('../support/player');
const { afterTest, start, until } = require('../support/processes');

const DIALOG = 'alertPanel(true, InfoAlert, "Question", "Well?", "OK", nil, nil)';
const SLOW = '__import__("time").sleep(0.3)';
const APPLICATION =
  `__import__(next(m for m in ("PySide6", "PySide2") if m in __import__("sys").modules)
  + ".QtWidgets").QtWidgets.QApplication`.replace('\n', '');
const POPUPS = `[w for w in ${APPLICATION}.topLevelWidgets()
  if w.isVisible() and not w.inherits("QMainWindow")]`.replace('\n', '');

describe('leaving the real player', () => {
  let player;
  let artist;

  /** The dialogs and the console, if they are up. */
  const popups = () => artist.send('remote-pyeval', `len(${POPUPS})`).then(Number);
  const dismiss = () => artist.send('remote-pyeval', `[w.close() for w in ${POPUPS}]`);
  const clients = () => artist.eval('remoteConnections().size()');

  before(async () => {
    // The player's ten minutes of patience, cut to two seconds.
    const env = { RV_CONNECTION_PONG_TIMEOUT: '2', RV_CONNECTION_PING_INTERVAL: '1' };
    player = await startPlayer({ env });
    artist = await connect({ port: player.port, name: 'artist' });
  });
  beforeEach(dismiss);
  after(async () => {
    await artist?.close();
    await player?.stop();
  });

  async function startClient(work) {
    const script = `require('steve-parse/bridge').connect({ port: ${player.port} }).then(async (rv) => {
      process.on('unhandledRejection', () => {});
      console.log();
      process.stdin.on('data', (code) => eval(String(code)));
      ${work}
    })`;
    const child = start(process.execPath, ['-e', script]);
    await once(child.stdout, 'data');
    return child;
  }

  async function assertNoHarm() {
    await until(async () => (await clients()) === 1);
    await sleep(200);
    assert.equal(await popups(), 0);
  }

  it('shows an error box for a client that just closes its socket', async () => {
    const socket = net.connect(player.port, '127.0.0.1');
    socket.write(frame('NEWGREETING', 'rude test'));
    await once(socket, 'data');
    socket.end();
    await until(async () => (await popups()) === 1);
  });

  const waysOut = {
    'close()': (child) => child.stdin.end('rv.close()'),
    'process.exit()': (child) => child.stdin.write('process.exit()'),
    'a crash': (child) => child.stdin.write('throw new Error()'),
    'Ctrl-C': (child) => child.kill('SIGINT'),
    SIGKILL: (child) => child.kill('SIGKILL'),
  };
  for (const [name, leave] of Object.entries(waysOut)) {
    it(`by ${name} during a dialog does no harm`, async () => {
      const child = await startClient(`rv.eval(${JSON.stringify(DIALOG)}); rv.eval('1')`);
      await until(async () => (await popups()) === 1);
      leave(child);
      await once(child, 'close');
      await sleep(300);
      assert.equal(await popups(), 1);
      await dismiss();
      await assertNoHarm();
    });

    it(`by ${name} with slow requests and much data queued does no harm`, async () => {
      const child = await startClient(`
        for (let i = 0; i < 4; i++) rv.send('remote-pyeval', ${JSON.stringify(SLOW)});
        for (let i = 0; i < 4; i++) rv.sendData('unheard', Buffer.alloc(2e7))`);
      await sleep(400);
      leave(child);
      await once(child, 'close');
      await assertNoHarm();
    });
  }

  it('is not forced on a client whose dialog stays open for long', async () => {
    const rv = await connect({ port: player.port });
    afterTest(() => rv.close());
    const answer = rv.eval(DIALOG);
    await sleep(4500);
    await dismiss();
    assert.equal(await answer, 0);
  });

  it('comes and goes under one name, and opens no console when that is in use', async () => {
    const names = () => artist.eval('remoteContacts()');
    await (await connect({ port: player.port })).close();
    const before = await names();
    await (await connect({ port: player.port })).close();
    assert.deepEqual(await names(), before);

    const children = await Promise.all([1, 2, 3].map(() => startClient('')));
    assert.equal(await clients(), 4);
    for (const child of children) child.kill();
    await assertNoHarm();
  });

  it('takes another name when a client that is not ours has its own', async () => {
    const socket = net.connect(player.port, '127.0.0.1');
    socket.write(frame('NEWGREETING', 'shared test'));
    await once(socket, 'data');
    const rv = await connect({ port: player.port, name: 'shared' });
    assert.match(`${await rv.eval('remoteConnections()')}`, /shared-2@/);
    await rv.close();
    await once(socket.end(frame('MESSAGE', 'DISCONNECT')), 'close');
  });
});
