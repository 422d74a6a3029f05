'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');
const { connect, list } = require('steve-parse/bridge');
const { bridgeTo, echo, frame, mockSteve, silence } = require('../support/mock-steve');
const { portFiles, setVariables } = require('../support/port-files');
const { afterTest, scratchFolder, start, until } = require('../support/processes');

const { pid } = process;
const GREETING = frame('GREETING', 'rv');

const mocks = (length) => Promise.all(Array.from({ length }, () => mockSteve()));

async function closedPort() {
  const steve = await mockSteve();
  await steve.stop();
  return steve.port;
}

describe('connecting', () => {
  it("greets, turns RV's pings off, and sends nothing else", async () => {
    const steve = await mockSteve(silence, { greeting: frame('NEWGREETING', 'rv other') });
    await bridgeTo(steve);
    assert.deepEqual([steve.frames, steve.pings], [['NEWGREETING steve-parse steve-parse'], false]);
  });

  it('makes the system acknowledge a reply while another is due, and only then', async () => {
    const steve = await mockSteve(silence);
    const rv = await bridgeTo(steve);
    const replies = [rv.eval('1'), rv.eval('2')];
    await until(() => steve.requests.length === 2);
    let written = '';
    steve.socket.on('data', (chunk) => (written += chunk));
    steve.reply('1');
    await until(() => written);
    steve.reply('2');
    assert.deepEqual(await Promise.all(replies), [1, 2]);
    await sleep(20);
    assert.equal(written, 'PINGPONGCONTROL 1 0');
  });

  it('says that a wrong port needs -network, rather than timing out', async () => {
    await assert.rejects(connect({ port: await closedPort() }), {
      code: 'ERR_STEVE_CONNECT',
      message: /-network/,
    });
  });

  it('does not take its own socket for RV', async function () {
    if (process.platform !== 'linux') this.skip();
    const port = await closedPort();
    const { connect: usual } = net;
    net.connect = (options) => usual({ ...options, localPort: port, localAddress: '127.0.0.1' });
    afterTest(() => (net.connect = usual));
    await assert.rejects(connect({ port }), { code: 'ERR_STEVE_CONNECT', message: /refused/ });
    await mockSteve(echo, { port });
  });

  it('gives up on a peer that does not greet, or speaks something else', async () => {
    const mute = await mockSteve(silence, { greeting: '' });
    await assert.rejects(connect({ port: mute.port, timeout: 30 }), { code: 'ERR_STEVE_TIMEOUT' });
    await assert.rejects(connect({ port: mute.port, signal: AbortSignal.timeout(30) }), {
      name: 'AbortError',
    });
    const web = await mockSteve(silence, { greeting: 'HTTP/1.1 400 Bad Request\r\n' });
    await assert.rejects(connect({ port: web.port }), { code: 'ERR_STEVE_PROTOCOL' });
  });

  it('says so when the peer is a broker', async () => {
    const { port } = await mockSteve(silence, { greeting: '{"jsonrpc":"2.0","id":null}\n' });
    await assert.rejects(connect({ port, wait: true }), {
      code: 'ERR_STEVE_PROTOCOL',
      message: /broker, not RV/,
    });
  });

  it('refuses options of the wrong kind', async () => {
    const { port } = await mockSteve();
    const names = ['', 'a b', 'a@b', 'a\n', 7].map((name) => ({ name }));
    const others = [{ port: '1' }, { host: 1 }, { tag: 1 }, { timeout: -1 }, { signal: {} }];
    for (const wrong of [...names, ...others, { onReconnect: true }]) {
      await assert.rejects(connect({ port, ...wrong }), { code: 'ERR_STEVE_ARGUMENT' });
    }
    await assert.rejects(connect(port), { code: 'ERR_STEVE_ARGUMENT' });
  });
});

describe("a client's name", () => {
  it('is the same each time, and has a suffix only while it is in use', async () => {
    const steve = await mockSteve();
    await (await bridgeTo(steve)).close();
    await bridgeTo(steve);
    await bridgeTo(steve);
    await bridgeTo(steve, { name: 'コンプ' });
    assert.deepEqual(steve.names, ['steve-parse', 'steve-parse', 'steve-parse-2', 'コンプ']);
  });

  it('is never one that another program of ours is using', async () => {
    const steve = await mockSteve();
    const script = `require('steve-parse/bridge').connect({ port: ${steve.port} }).then(console.log)`;
    await once(start(process.execPath, ['-e', script]).stdout, 'data');
    await Promise.all(Array.from({ length: 30 }, () => bridgeTo(steve)));
    assert.deepEqual([steve.names.length, new Set(steve.names).size], [31, 31]);
  });

  it('changes when RV turns it away, but not without end', async () => {
    const picky = await mockSteve(echo, { greeting: (name) => (name === 'a-3' ? GREETING : null) });
    await bridgeTo(picky, { name: 'a' });
    assert.deepEqual(picky.names, ['a', 'a-2', 'a-3']);
    await assert.rejects(bridgeTo(picky, { name: 'b' }), { code: 'ERR_STEVE_CONNECT' });
  });
});

describe('an RV on another host', () => {
  // The mock's address, spelled in a way that the bridge does not know for this machine.
  const host = '127.1';

  it('is not asked again once its user has denied us', async () => {
    const steve = await mockSteve(silence, { greeting: '' });
    const denied = assert.rejects(bridgeTo(steve, { host, wait: true }), { message: /denied/ });
    await until(() => steve.names.length === 1);
    await sleep(1200);
    steve.socket.destroy();
    await denied;
    assert.deepEqual(steve.names, ['steve-parse']);
  });

  it('is offered three names at most', async () => {
    const steve = await mockSteve(silence, { greeting: null });
    await assert.rejects(bridgeTo(steve, { host, wait: true }), { message: /denied/ });
    assert.ok(steve.names.length <= 3);
  });
});

describe('finding RV', () => {
  it('lists the running players, newest first, and deletes no file', () => {
    const files = portFiles();
    assert.deepEqual(list(), []);
    files.write(`${pid}_a_b`, { port: 1 });
    files.write(`${pid}`, { port: 2 });
    files.write('999999999_', { port: 3 });
    files.write(`${pid}_empty`, { port: '' });
    files.write('notes', { port: 4 });
    assert.deepEqual(list(), [
      { pid, port: 2, tag: '' },
      { pid, port: 1, tag: 'a_b' },
    ]);
    assert.equal(fs.readdirSync(files.folder).length, 5);
  });

  it('ignores TMP and TEMP, as Qt does', function () {
    if (process.platform === 'win32') this.skip();
    portFiles().write(`${pid}_only-in-tmp`, { port: 1 });
    setVariables({ TMPDIR: undefined, TEMP: scratchFolder() });
    assert.ok(!list().some(({ tag }) => tag === 'only-in-tmp'));
  });

  it('takes the newest untagged RV that listens, though a tagged one is newer', async () => {
    const files = portFiles();
    const [older, newer, tagged] = await mocks(3);
    files.write(`${process.ppid}_`, older);
    files.write(`${pid}`, newer);
    files.write(`${pid}_`, { port: await closedPort() });
    files.write(`${pid}_nuke`, tagged);
    await bridgeTo({});
    assert.deepEqual(
      [older, newer, tagged].map((steve) => steve.connections()),
      [0, 1, 0],
    );
  });

  it('takes the only tagged RV, and with several gives the list', async () => {
    const files = portFiles();
    await assert.rejects(connect(), { code: 'ERR_STEVE_CONNECT', message: /-network/ });
    const [nuke, maya] = await mocks(2);
    files.write(`${pid}_nuke`, nuke);
    await bridgeTo({});
    files.write(`${pid}_maya`, maya);
    await assert.rejects(connect(), {
      code: 'ERR_STEVE_CONNECT',
      message: new RegExp(`port ${maya.port}, tag "maya"\n.*tag "nuke"`),
      players: list(),
    });
    await assert.rejects(connect({ tag: 'may' }), { message: /with the tag "may"/ });
    await bridgeTo({}, { tag: 'maya' });
    assert.deepEqual([nuke.connections(), maya.connections()], [1, 1]);
  });
});

describe('waiting for RV', () => {
  it('lasts until its port file appears and it listens', async () => {
    const files = portFiles();
    const port = await closedPort();
    const waiting = bridgeTo({}, { tag: 'late', wait: true });
    await sleep(100);
    files.write(`${pid}_late`, { port });
    await sleep(100);
    await mockSteve(echo, { port });
    assert.equal(await (await waiting).eval('1'), 1);
  });

  it('tries again when RV accepts and never greets', async () => {
    const steve = await mockSteve(echo, {
      greeting: () => (steve.names.length > 1 ? GREETING : ''),
    });
    assert.equal(await (await bridgeTo(steve, { wait: true })).eval('1'), 1);
    await until(() => steve.saw('MESSAGE DISCONNECT'));
  });

  it('keeps its first attempt, and so its name, when RV is only late', async () => {
    const steve = await mockSteve(echo, { greeting: '' });
    const waiting = bridgeTo(steve, { wait: true });
    await until(() => steve.names.length === 1);
    const first = steve.socket;
    await until(() => steve.names.length === 2);
    first.write(GREETING);
    assert.equal(await (await waiting).eval('1'), 1);
    await until(() => steve.socket.writableEnded);
    assert.equal(first.writableEnded, false);
  });

  it('ends at the timeout with the last cause, or at the signal', async () => {
    const port = await closedPort();
    await assert.rejects(connect({ port, wait: true, timeout: 200 }), {
      code: 'ERR_STEVE_TIMEOUT',
      message: /200 ms.*refused/,
    });
    const signal = AbortSignal.timeout(100);
    await assert.rejects(connect({ port, wait: true, timeout: 0, signal }), {
      code: 'ERR_STEVE_ABORTED',
    });
  });
});
