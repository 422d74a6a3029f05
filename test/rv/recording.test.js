'use strict';
// One tool, written in each language. Either replays what the other recorded, and gets what RV gave it.

const assert = require('node:assert/strict');
const path = require('node:path');
const { bridgeTo } = require('../support/mock-steve');
const { ROOT, run, scratchFolder } = require('../support/processes');
const { PYTHON } = require('../support/pytest');
const { replayOf } = require('../support/replay');
const { brokerFor } = require('../support/rpc-client');
const { freshSession } = require('../support/steve');

const PYTHON_TOOL = `
import queue, sys
from steve_client import SteveClient, SteveError

with SteveClient(sys.argv[1]) as rv:
    heard = queue.Queue()
    rv.subscribe("tool-note", heard.put)
    rv.commands.setFPS(25.0)
    rv.call("sendInternalEvent", "tool-note", "hello")
    rv.properties.set("defaultSequence.tool.values", [i / 2 for i in range(2000)])
    print(heard.get(timeout=10), rv.commands.fps(), rv.properties.get("defaultSequence.tool.values"))
    print(rv.query("(nodesOfType(kind), x * 2, int64.max, 0.0 / 0.0)", variables={"kind": "RVFileSource", "x": 0.5}))
    print(rv.python("[n / 1, 2 ** 70]", variables={"n": 3}), rv.eval("fps()"))
    try:
        rv.commands.nodeRangeInfo("typo")
    except SteveError as error:
        print(error.code, error)`;

const TOOLS = {
  async Node(steve, record) {
    const rv = await bridgeTo(steve, { record });
    const heard = [];
    const values = Array.from({ length: 2000 }, (_, i) => i / 2);
    await rv.subscribe('tool-note', (content) => heard.push(content));
    await rv.call('setFPS', 25);
    await rv.commands.sendInternalEvent('tool-note', 'hello');
    await rv.properties.set('defaultSequence.tool.values', values);
    const results = await Promise.all([
      rv.commands.fps(),
      rv.properties.get('defaultSequence.tool.values'),
      rv.query('(nodesOfType(kind), x*2, int64.max, 0.0/0.0)', {
        variables: { x: 0.5, kind: 'RVFileSource' },
      }),
      rv.python('[n / 1, 2**70]', { variables: { n: 3 } }),
      rv.eval('fps()'),
      rv.commands.nodeRangeInfo('typo').catch(({ code, message }) => [code, message]),
    ]);
    await rv.close();
    assert.deepEqual([heard, results[0], results[1]], [['hello'], 25, values]);
    return results;
  },

  async Python(steve, record) {
    const broker = await brokerFor(steve, { record });
    const env = { PYTHONPATH: path.join(ROOT, 'clients') };
    const { stdout, stderr } = await run(PYTHON, ['-B', '-c', PYTHON_TOOL, broker.address], {
      env,
    });
    await broker.close();
    assert.equal(stderr, '');
    assert.match(stdout, /^hello 25\.0 \[0\.0, 0\.5, 1\.0/);
    return stdout;
  },
};

describe('a recording of the real player', () => {
  it('replays to either language, whichever made it', async () => {
    const made = [];
    for (const [name, tool] of Object.entries(TOOLS)) {
      const file = path.join(scratchFolder(), `${name}.jsonl`);
      made.push({ file, tool, results: await tool(await freshSession(), file) });
    }
    for (const { file } of made) {
      for (const { tool, results } of made) {
        const steve = await replayOf(file, { strict: true });
        assert.deepEqual(await tool(steve), results);
        steve.verify();
      }
    }
  });
});
