'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const readline = require('node:readline');
const { CLIPS, freePort, privateEnvironment, rvExecutable } = require('../support/player');
const { COMMAND, afterTest, scratchFolder, start } = require('../support/processes');
const { bridgeTo } = require('../support/mock-steve');
const { CLOSE_POPUPS, COUNT_POPUPS } = require('../support/popups');
const { rpcClient } = require('../support/rpc-client');

describe('a private broker that launches the real player', () => {
  it('serves it with its media loaded, and leaves it running and undisturbed', async () => {
    const port = await freePort();
    const env = { ...privateEnvironment(scratchFolder()), STEVE_PARSE_TOKEN: 'secret' };
    const flags = ['--private', '--launch', '--rv', rvExecutable()];
    const args = [COMMAND, 'broker', ...flags, '--', '-networkPort', `${port}`, ...CLIPS];
    const child = start(process.execPath, args, { env });
    const lines = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const [address, pid] = [(await lines.next()).value, (await lines.next()).value];
    assert.match(pid, /^[1-9]\d+$/);
    afterTest(() => process.kill(-pid, 'SIGKILL'));

    const client = await rpcClient({ address });
    await client.ask('auth', 'secret');
    assert.equal((await client.ask('call', 'sources')).result.length, CLIPS.length);
    await client.ask('python', CLOSE_POPUPS);
    child.stdin.destroy();
    assert.deepEqual(await once(child, 'exit'), [0, null]);

    const rv = await bridgeTo({ port });
    assert.equal(await rv.eval('remoteConnections().size()'), 1);
    assert.equal(await rv.python(COUNT_POPUPS), 0);
    assert.equal(await rv.python('import os\n"STEVE_PARSE_TOKEN" in os.environ'), false);
  });
});
