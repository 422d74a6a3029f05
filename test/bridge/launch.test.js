'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { connect, launch, list } = require('steve-parse/bridge');
const { mockSteve } = require('../support/mock-steve');
const { portFiles, setVariables } = require('../support/port-files');
const { WINDOWS, afterTest, runNode, scratchFolder, until } = require('../support/processes');

const FAKE_RV = require.resolve('../support/fake-rv');
const command = process.execPath;

async function launchFake({ args = [], ...options } = {}) {
  const rv = await launch({ command, args: [FAKE_RV, ...args], ...options });
  afterTest(() => rv.close().then(() => rv.process.kill()));
  return rv;
}

const askFake = async (rv) => JSON.parse(await rv.send('how'));

describe('launch', () => {
  let files;
  beforeEach(() => (files = portFiles()));

  it('passes arguments and variables untouched, and waits for the media', async () => {
    const args = ['shot 12.#.exr', '$(quit); "x"', 'C:\\my shots\\', '%PATH% & ^\\"', '', 'コンプ'];
    const folder = scratchFolder();
    const env = { SHOT: '12', TMPDIR: folder, TMP: folder };
    const rv = await launchFake({ args, tag: 'a b', env });
    assert.deepEqual(await askFake(rv), {
      args: [...args, '-network', '-networkTag', 'a b'],
      toLoad: 0,
      shot: '12',
    });
  });

  it('tags each player, and never takes one that was running', async () => {
    const older = await mockSteve();
    files.write(`${process.pid}_same`, older);
    const launched = await Promise.all([{}, {}, { tag: 'same' }, { tag: '' }].map(launchFake));
    const tags = launched.map((rv) => list().find(({ pid }) => pid === rv.process.pid).tag);
    assert.deepEqual(
      [new Set(tags).size, tags.slice(2), older.connections()],
      [4, ['same', ''], 0],
    );
  });

  it('leaves the player running after close, and lets the program end', async () => {
    const options = JSON.stringify({ command, args: [FAKE_RV] });
    const script = `require('steve-parse/bridge').launch(${options}).then((rv) => rv.close())`;
    assert.equal((await runNode(['-e', script])).status, 0);
    const [{ pid }] = list();
    afterTest(() => process.kill(pid));
    const rv = await connect();
    assert.equal((await askFake(rv)).toLoad, 0);
    await rv.close();
  });

  it('keeps a program alive that waits for the player to end', async () => {
    const options = JSON.stringify({ command, args: [FAKE_RV] });
    const script = `require('steve-parse/bridge').launch(${options}).then(async (rv) => {
      await rv.close();
      rv.process.once('exit', () => console.log('ended')).kill();
    })`;
    assert.equal((await runNode(['-e', script])).stdout, 'ended\n');
  });

  it('gives the status and last output of a player that ends first', async () => {
    const script = 'console.log("x".repeat(1e4)); console.error("no licence"); process.exit(9)';
    await assert.rejects(launch({ command, args: ['-e', script, '--'] }), {
      code: 'ERR_STEVE_LAUNCH',
      exitCode: 9,
      message: /status 9[^]*no licence$/,
      output: /^x{1,4096}\nno licence$/,
    });
    await assert.rejects(launchFake({ args: ['crash.mov'] }), {
      code: 'ERR_STEVE_LAUNCH',
      output: /^started/,
    });
  });

  it('ends a player that it gives up on', async () => {
    const args = ['endless.mov'];
    await assert.rejects(launchFake({ args, timeout: 500 }), { code: 'ERR_STEVE_TIMEOUT' });
    const controller = new AbortController();
    const aborted = launchFake({ args, tag: 'second', signal: controller.signal });
    await until(() => list().some(({ tag }) => tag === 'second'));
    controller.abort();
    await assert.rejects(aborted, { code: 'ERR_STEVE_ABORTED' });
    await until(() => list().length === 0);
  });

  it("finds the executable as RV's tools do", async function () {
    if (process.platform === 'darwin') this.skip();
    const home = scratchFolder();
    // Each is Node, which prints the name that it was started by.
    const args = ['-p', 'process.argv0', '--'];
    const program = (name) => {
      const file = path.join(home, WINDOWS ? `${name}.exe` : name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      (WINDOWS ? fs.copyFileSync : fs.symlinkSync)(process.execPath, file);
      return file;
    };
    const onPath = program('path/rv');
    const naming = (variable, file) => [variable, file, file];
    const variables = [
      ['PATH', path.dirname(onPath), path.basename(onPath)],
      ['RVPUSH_RV_EXECUTABLE_PATH', 'none', path.basename(onPath)],
      ['RV_HOME', home, program('bin/rv')],
      naming('RV_APP_RV', program('own')),
      naming('RV_PATH', program('nuke')),
      naming('RVPUSH_RV_EXECUTABLE_PATH', program('pushed')),
    ];
    setVariables(Object.fromEntries(variables.map(([name]) => [name, undefined])));
    await assert.rejects(launch({ env: { PATH: home } }), {
      code: 'ERR_STEVE_LAUNCH',
      message: /ENOENT.*RV_PATH/,
    });
    const env = {};
    for (const [name, value, output] of variables) {
      env[name] = value;
      await assert.rejects(launch({ args, env }), { output });
    }
  });

  if (WINDOWS) {
    it('refuses a batch file, whose shell would interpret the arguments', async () => {
      await assert.rejects(launch({ command: 'rv.BAT', args: ['shot.%04d.exr'] }), {
        code: 'ERR_STEVE_ARGUMENT',
        message: /batch file.*rv\.exe/,
      });
    });
  }

  it('refuses options of the wrong kind', async () => {
    const tags = ['../x', '-eval', 1].map((tag) => ({ tag }));
    const lists = ['a.mov', [1], ['a\0'], ['-networkTag', 'a']].map((args) => ({ args }));
    for (const wrong of [...tags, ...lists, { command: '' }, { timeout: -1 }]) {
      await assert.rejects(launch({ command, ...wrong }), { code: 'ERR_STEVE_ARGUMENT' });
    }
  });
});
