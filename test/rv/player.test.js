'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { connect } = require('steve-parse/bridge');
const { CLIPS, startPlayer } = require('../support/player');
const { afterTest } = require('../support/processes');

describe('a player for tests', () => {
  it('shows the generated clips from a home of its own, and leaves nothing behind', async () => {
    const player = await startPlayer();
    afterTest(player.stop);
    const rv = await connect({ port: player.port });
    const sources = await rv.query('sources()');
    assert.deepEqual(
      sources.map(([media]) => media),
      CLIPS,
    );
    assert.equal(await rv.python('__import__("os").environ["HOME"]'), player.env.HOME);
    await rv.close();
    await player.stop();
    assert.deepEqual([player.running(), fs.existsSync(player.folder)], [false, false]);
  });
});
