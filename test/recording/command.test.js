'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { bridgeTo } = require('../support/mock-steve');
const {
  COMMAND,
  itOnPosix,
  runCommand,
  scratchFile,
  startCommand,
} = require('../support/processes');

const recording = () => scratchFile('{"call":"frame","value":7}\n{"call":"fps","value":24.0}\n');
const around = (flags, ...args) =>
  runCommand(['replay', ...flags, recording(), '--', process.execPath, ...args]);

describe('steve-parse replay', () => {
  it('runs a program that finds it without a port', async () => {
    assert.deepEqual(await around([], COMMAND, 'call', 'frame'), {
      stdout: '7\n',
      stderr: '',
      status: 0,
    });
  });

  it("ends with the program's status", async () => {
    assert.equal((await around(['--strict'], '-e', 'process.exit(3)')).status, 3);
    const { status, stderr } = await runCommand(['replay', recording(), '--', 'no-such-program']);
    assert.equal(status, 1);
    assert.match(stderr, /no-such-program ENOENT/);
  });

  it('fails with --strict if the recording is not used up', async () => {
    const { status, stderr } = await around(['--strict'], COMMAND, 'call', 'frame');
    assert.equal(status, 1);
    assert.match(stderr, /not used:\n {2}\{"call":"fps"\} on line 2/);
  });

  itOnPosix('does so when it is stopped, too', async () => {
    for (const [names, status] of [
      [['frame', 'fps'], 0],
      [['fps', 'frame', 'fps'], 1],
    ]) {
      const { child, address } = await startCommand(['replay', '--strict', recording()]);
      const rv = await bridgeTo({ port: Number(address.split(':')[1]) });
      await Promise.allSettled(names.map((name) => rv.call(name)));
      child.kill('SIGTERM');
      assert.deepEqual(await once(child, 'exit'), [status, null]);
    }
  });
});
