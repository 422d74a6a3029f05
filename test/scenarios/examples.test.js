'use strict';

const assert = require('node:assert/strict');
const path = require('node:path');
const { bridgeTo } = require('../support/mock-steve');
const { ROOT, afterTest, run, runNode } = require('../support/processes');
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

  it('export_annotations prints what is drawn, and not what was undone', async () => {
    const steve = await openSteve('export-annotations');
    afterTest(steve.close);
    const rv = await bridgeTo(steve);
    const node = 'sourceGroup000000_paint';
    const drawn = {
      'pen:1:1005:a.points': [
        [0, 0],
        [0.5, 0.25],
      ],
      'text:2:1005:a.text': 'too dark',
      'text:3:1005:a.text': 'undone',
      'frame:1005.order': ['pen:1:1005:a', 'text:2:1005:a'],
    };
    for (const [name, values] of Object.entries(drawn))
      await rv.properties.set(`${node}.${name}`, values);

    const env = { ...steve.env, PYTHONPATH: 'clients' };
    const { stdout, stderr } = await run('python3', ['-B', 'examples/export_annotations.py'], {
      env,
    });
    assert.equal(stderr, '');
    assert.deepEqual(stdout.trim().split('\n').map(JSON.parse), [
      { node, frame: 1005, kind: 'pen', fields: { points: [0, 0, 0.5, 0.25] } },
      { node, frame: 1005, kind: 'text', fields: { text: ['too dark'] } },
    ]);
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
