'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { bridgeTo } = require('../support/mock-steve');
const { startPlayer } = require('../support/player');
const { afterTest } = require('../support/processes');

describe('a window with several clients', () => {
  it('stays open with them all if a package objects, and otherwise closes without a crash', async () => {
    const player = await startPlayer();
    afterTest(player.stop);
    const [rv, ...others] = [
      await bridgeTo(player),
      await bridgeTo(player),
      await bridgeTo(player),
    ];
    await rv.python(`
      import rv.qtutils
      answers = ["no"]
      def ask(event): event.setReturnContent(answers.pop() if answers else "")
      rv.commands.bind("default", "global", "before-session-deletion", ask, "")`);
    const closeWindow = () => rv.python('rv.qtutils.sessionWindow().close()');

    assert.equal(await closeWindow(), false);
    await Promise.all(others.map((other) => other.ping()));

    const exit = once(player.child, 'exit');
    assert.equal(await closeWindow(), true);
    assert.deepEqual(await exit, [0, null]);
    for (const other of others) assert.match((await other.closed).message, /disconnected/);
  });
});
