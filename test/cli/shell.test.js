'use strict';
// What the commands that talk to RV do around a request. test/scenarios/shell.test.js has the rest.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { replay } = require('steve-parse/bridge');
const { afterTest, runCommand, scratchFolder, until } = require('../support/processes');

async function standIn(options) {
  const server = await replay(null, options);
  afterTest(() => server.close());
  return server;
}

/** Gives the environment in which a command sees these port files, and a way to add more. */
function portFolder() {
  const folder = scratchFolder();
  fs.mkdirSync(path.join(folder, 'tweak_rv_proc'));
  const add = (tag, port) =>
    fs.writeFileSync(path.join(folder, 'tweak_rv_proc', `${process.pid}_${tag}`), `${port}\n`);
  return { add, env: { TMPDIR: folder, TMP: folder, TEMP: folder } };
}

const succeeded = (stdout) => ({ stdout, stderr: '', status: 0 });

describe('the commands that talk to RV', () => {
  it('come first in the help', async () => {
    const { stdout } = await runCommand(['--help']);
    assert.match(stdout, /^Usage[^]*steve-parse call setFrame 12[^]*Driving RV[^]*Reading text/);
    assert.doesNotMatch(stdout, /rvpush/);
  });

  it('exit with 2 for bad usage, and with 1 when there is no RV', async () => {
    const { env } = portFolder();
    const usages = [
      ['call'],
      ['call', 'frame', '--nope'],
      ['query', 'x', '--var', 'x'],
      ['python', 'x', '--var-json', 'x=['],
      ['watch'],
      ['watch', '/(/'],
      ['repl', '--connect', 'x'],
    ];
    for (const args of usages) assert.equal((await runCommand(args, { env })).status, 2, `${args}`);
    const { stderr, status } = await runCommand(['call', 'frame'], { env });
    assert.match(`${status} ${stderr}`, /^1 steve-parse: ERR_STEVE_CONNECT: Found no running RV/);
  });

  it('wait for the RV with a tag', async () => {
    const [server, { add, env }] = [await standIn(), portFolder()];
    server.stub('frame', 7);
    const waiting = [['call', 'frame'], ['list']].map((args) =>
      runCommand([...args, '--tag', 'review', '--wait'], { env }),
    );
    const gaveUp = await runCommand(['list', '--wait', '--timeout', '200'], { env });
    assert.match(`${gaveUp.status} ${gaveUp.stderr}`, /^1 .*ERR_STEVE_TIMEOUT/);
    add('review', server.port);
    assert.deepEqual(await Promise.all(waiting), [
      succeeded('7\n'),
      succeeded(`{"pid":${process.pid},"port":${server.port},"tag":"review"}\n`),
    ]);
  });

  it('give up on a request at the timeout', async () => {
    const server = await standIn();
    server.stub('frame', () => new Promise(() => {}));
    const { stderr, status } = await runCommand(['call', 'frame', '--timeout', '1500'], {
      env: server.env,
    });
    assert.match(`${status} ${stderr}`, /^1 .*ERR_STEVE_TIMEOUT/);
  });

  it('list a player a line, or nothing', async () => {
    const { add, env } = portFolder();
    assert.deepEqual(await runCommand(['list'], { env }), succeeded(''));
    add('', 1001);
    add('b', 1002);
    const ports = async (...args) =>
      (await runCommand(['list', ...args], { env })).stdout
        .match(/(?<="port":)\d+(?=.*\n)/g)
        .sort();
    assert.deepEqual(await ports(), ['1001', '1002']);
    assert.deepEqual(await ports('--tag', ''), ['1001']);
    assert.deepEqual(await ports('--connect', '1002'), ['1002']);
  });
});

describe('steve-parse watch', () => {
  const subscribed = (server, count) =>
    until(() => server.requests.filter((request) => 'subscribe' in request).length === count);

  it('prints an event a line, by name or pattern, until its count', async () => {
    const server = await standIn();
    const watching = runCommand(['watch', 'data', '/^KEY-/i', '--count', '2'], { env: server.env });
    await subscribed(server, 2);
    server.emit('key-down--a', '', { key: 97 });
    server.emit('other', 'unseen');
    server.emit('data', Buffer.from([255]));
    const lines = [
      '{"event":"key-down--a","content":"","details":{"key":97}}\n',
      '{"event":"data","content":{"$base64":"/w=="},"details":{}}\n',
    ];
    assert.deepEqual(await watching, succeeded(lines.join('')));
  });

  it('goes on after a restart with --reconnect', async () => {
    const first = await standIn();
    const watching = runCommand([
      'watch',
      'a',
      '-n',
      '1',
      '--reconnect',
      '--connect',
      `${first.port}`,
    ]);
    await subscribed(first, 1);
    await first.close();
    const second = await standIn({ listen: `127.0.0.1:${first.port}` });
    await subscribed(second, 1);
    second.emit('a', 'again');
    assert.deepEqual(await watching, {
      stdout: '{"event":"a","content":"again","details":{}}\n',
      stderr: 'RV has gone. Waiting for it.\nRV is back.\n',
      status: 0,
    });
  });

  it('fails when a counted event is late, when RV goes, and for a glob', async () => {
    const server = await standIn();
    const outcome = async (...args) => {
      const { status, stderr } = await runCommand(['watch', ...args], { env: server.env });
      return `${status} ${stderr}`;
    };
    assert.match(await outcome('key-*'), /^1 .*pattern/);
    assert.match(await outcome('a', '-n', '1', '--timeout', '1500'), /^1 .*ERR_STEVE_TIMEOUT/);
    const watching = outcome('b');
    await subscribed(server, 2);
    await server.close();
    assert.match(await watching, /^1 .*ERR_STEVE_CLOSED/);
  });
});
