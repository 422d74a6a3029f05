'use strict';

const assert = require('node:assert/strict');
const { connect } = require('steve-parse/bridge');
const { startPlayer } = require('../support/player');
const { afterTest } = require('../support/processes');

describe('what the player prints', () => {
  it('is read when a string ends in a backslash, as one of its own key bindings does', async () => {
    const player = await startPlayer();
    afterTest(player.stop);
    const rv = await connect({ port: player.port });
    afterTest(() => rv.close());

    const bindings = await rv.query('bindings()');
    const index = bindings.findIndex(([event]) => event === 'key-down--\\');
    assert.deepEqual(await rv.eval(`commands.bindings()[${index}]`), bindings[index]);

    const strings = String.raw`string[] {"/show/a\\", "say \"b\", \\", ", ", "\\"}`;
    assert.deepEqual(await rv.eval(strings), ['/show/a\\', 'say "b", \\', ', ', '\\']);
  });
});
