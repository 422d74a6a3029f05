'use strict';

const assert = require('node:assert/strict');
const { connect, replay } = require('steve-parse/bridge');

// The tool under test.
async function goToMiddle(rv) {
  const { start, end } = await rv.commands.nodeRangeInfo('defaultSequence');
  await rv.commands.setFrame(Math.floor((start + end) / 2));
  return rv.commands.frame();
}

describe('goToMiddle', () => {
  let steve, rv;
  beforeEach(async () => {
    steve = await replay('examples/middle.jsonl', { strict: true });
    rv = await connect({ port: steve.port });
  });
  afterEach(() => steve.close());

  it('moves to the middle of the sequence', async () => {
    assert.equal(await goToMiddle(rv), 72);
    steve.verify();
  });

  it('stays where it is if there is no sequence', async () => {
    steve.stub('nodeRangeInfo', new Error('node name not found'));
    await assert.rejects(goToMiddle(rv), /not found/);
    assert.ok(!steve.requests.some(({ call }) => call === 'setFrame'));
  });
});
