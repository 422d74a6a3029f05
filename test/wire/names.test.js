'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { claimName } = require('../../lib/wire/names');
const { setVariables } = require('../support/port-files');
const { afterTest, scratchFolder, start } = require('../support/processes');

const introduction = { wanted: 'a', peer: `test ${process.pid}`, refused: [] };

async function claim(changes) {
  const claimed = await claimName({ ...introduction, ...changes });
  afterTest(claimed.release);
  return claimed.name;
}

function actAs(platform) {
  const usual = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: platform });
  afterTest(() => Object.defineProperty(process, 'platform', usual));
}

// Linux can also run the code for systems whose sockets are files.
for (const platform of process.platform === 'linux' ? ['linux', 'darwin'] : [process.platform]) {
  describe(`claiming a name on ${platform}`, () => {
    beforeEach(() => {
      setVariables({ TMPDIR: scratchFolder() });
      actAs(platform);
    });

    it('skips those that are held for the same peer, or that it refused', async () => {
      const names = [await claim(), await claim({ refused: ['a-2'] }), await claim()];
      assert.deepEqual(names, ['a', 'a-3', 'a-2']);
      assert.equal(await claim({ peer: `other ${process.pid}` }), 'a');
    });

    it('gets one whose holder was killed', async () => {
      const script = `const { claimName } = require('./lib/wire/names');
        Object.defineProperty(process, 'platform', { value: '${platform}' });
        claimName(${JSON.stringify(introduction)}).then(console.log);
        process.stdin.resume();`;
      const holder = start(process.execPath, ['-e', script]);
      await once(holder.stdout, 'data');
      assert.equal(await claim(), 'a-2');
      holder.kill('SIGKILL');
      await once(holder, 'close');
      assert.equal(await claim(), 'a');
    });
  });
}
