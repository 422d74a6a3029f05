'use strict';
// The examples that start players, or need two.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const path = require('node:path');
const { bridgeTo } = require('../support/mock-steve');
const { CLIPS, privateEnvironment, rvExecutable, startPlayer } = require('../support/player');
const { afterTest, runNode, scratchFolder, start, until } = require('../support/processes');

async function playerWith(options) {
  const player = await startPlayer(options);
  afterTest(player.stop);
  return player;
}

describe('examples, on the real player', () => {
  it('playlist saves a graded session that RV opens', async () => {
    const folder = scratchFolder();
    const session = path.join(folder, 'dailies.rv');
    const env = { ...privateEnvironment(folder), RVPUSH_RV_EXECUTABLE_PATH: rvExecutable() };
    const result = await runNode(['examples/playlist.js', session, '0.5', ...CLIPS], { env });
    assert.deepEqual(result, { stdout: 'Saved 144 frames.\n', stderr: '', status: 0 });

    const rv = await bridgeTo(await playerWith({ args: [session] }));
    await until(async () => (await rv.commands.viewNode()) === 'playlist');
    assert.equal((await rv.commands.nodeConnections('playlist'))[0].length, 2);
    assert.deepEqual(await rv.properties.get('#RVColor.color.exposure'), [0.5, 0.5, 0.5]);
  });

  it('in-step keeps the follower on the frame of the leader, after a restart too', async () => {
    const env = { TMPDIR: scratchFolder() };
    const leader = await bridgeTo(await playerWith({ tag: 'left', env }));
    const first = await playerWith({ tag: 'right', env });
    await once(
      start(process.execPath, ['examples/in-step.js', 'left', 'right'], { env }).stdout,
      'data',
    );

    const follower = await bridgeTo(first);
    for (const frame of [10, 20, 30]) await leader.commands.setFrame(frame);
    await until(async () => (await follower.commands.frame()) === 30);

    await first.stop();
    const again = await bridgeTo(await playerWith({ tag: 'right', env }));
    await leader.commands.setFrame(40);
    await until(async () => (await again.commands.frame()) === 40);
  });
});
