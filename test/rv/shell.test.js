'use strict';
// What the commands do that a recording cannot show, or must not hold.

const assert = require('node:assert/strict');
const { connect } = require('steve-parse/bridge');
const { runCommand, until } = require('../support/processes');
const { freshSession } = require('../support/steve');

describe('the commands on the real player', () => {
  let player;
  let rv;
  before(async () => {
    player = await freshSession();
    rv = await connect({ port: player.port });
  });
  after(() => rv.close());

  it('list it, and watch its events', async () => {
    assert.equal(JSON.parse((await runCommand(['list'], player)).stdout).port, player.port);
    let outcome;
    runCommand(['watch', '/^frame-ch/', '--count', '1'], player).then((done) => (outcome = done));
    await until(() => outcome ?? rv.query('setFrame(frame() % 9 + 1); false'));
    assert.deepEqual([outcome.stderr, JSON.parse(outcome.stdout).event], ['', 'frame-changed']);
  });

  it("show its help, and put that into a user's own stubs", async () => {
    const { help } = await rv.describe('setFrame');
    assert.notEqual(help, '');
    for (const args of [['describe', 'setFrame'], ['stubs'], ['stubs', '--python']]) {
      const { stdout, stderr } = await runCommand(args, player);
      assert.deepEqual([stdout.includes(help), stderr], [true, ''], `${args}`);
    }
  });
});
