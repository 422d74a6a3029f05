'use strict';

const assert = require('node:assert/strict');
const { connect } = require('steve-parse/bridge');
const { startPlayer } = require('../support/player');
const { checkConsoleOpens, shutConsole } = require('../support/rv-console');

describe("the real player's console", () => {
  let player;
  let rv;
  before(async () => {
    player = await startPlayer();
    rv = await connect({ port: player.port });
    await checkConsoleOpens(rv);
  });
  after(async () => {
    await rv?.close();
    await player?.stop();
  });

  it('stays shut for a query that does not compile, and for what is printed next', async () => {
    await assert.rejects(rv.query('setFrame("a", 2)'), /No match/);
    await assert.rejects(rv.query('1 < int[] {} > 2'), /No match .* "<"/);
    await rv.python('print("all is well")');
    assert.equal(await shutConsole(rv), false);
  });

  it("still opens for another's error just before, and after", async () => {
    const complain = () => rv.eval(String.raw`print("ERROR: of a package\n")`);
    await Promise.all([complain(), assert.rejects(rv.query('nope'), /reference to "nope"\.$/)]);
    assert.equal(await shutConsole(rv), true);
    await complain();
    assert.equal(await shutConsole(rv), true);
  });

  it('is not needed for a query to fail, where RV prints elsewhere', async () => {
    const other = await startPlayer({ env: { RV_NO_CONSOLE_REDIRECT: '1' } });
    try {
      const plain = await connect({ port: other.port });
      await assert.rejects(plain.query('nope'), {
        code: 'ERR_STEVE_REMOTE',
        message: /unresolved/,
      });
      await plain.close();
    } finally {
      await other.stop();
    }
  });
});
