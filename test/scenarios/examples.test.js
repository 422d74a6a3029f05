'use strict';

const assert = require('node:assert/strict');
const path = require('node:path');
const { ROOT, afterTest, runNode } = require('../support/processes');
const { openSteve } = require('../support/steve');

describe('examples', () => {
  it('the thermostat obeys commands, and reports a bad one with its line', async () => {
    const input = 'heat on\r\n\ntarget  temperature 68\nheat "up\nheat off';
    assert.deepEqual(await runNode(['examples/thermostat.js'], { input }), {
      stdout: 'heat on, target 65\nheat on, target 68\nheat off, target 68\n',
      stderr: 'line 4: bad command "heat \\"up"\n',
      status: 1,
    });
  });

  it('check-message accepts only the right shape', async () => {
    const check = (input) => runNode(['examples/check-message.js'], { input });
    const { stdout } = await check('{ code:"夜景", children: [{ name:"asb", weight:50 }] }');
    assert.equal(stdout, 'accepted {"code":"夜景","children":[{"name":"asb","weight":50}]}\n');
    const wrong = [
      '{ code:"a" }',
      '{ code:"a", children: [{ name:"b", weight:"50" }] }',
      '{ code:',
      '',
    ];
    for (const input of [...wrong, Buffer.from('{ code:"\xe9", children: [] }', 'latin1')]) {
      assert.match((await check(input)).stderr, /^refused /);
    }
  });

  it('the tour runs the whole path and exits', async () => {
    const steve = await openSteve(path.join(ROOT, 'examples', 'session.jsonl'));
    afterTest(steve.close);
    const { stdout, stderr, status } = await runNode(['examples/tour.js', `${steve.port}`]);
    assert.deepEqual([stderr, status], ['', 0]);
    assert.match(
      stdout,
      /\[ 1, 2 \][^]*smptebars[^]*end: 144[^]*ERR_STEVE_REMOTE[^]*event frame-changed/,
    );
  });
});
