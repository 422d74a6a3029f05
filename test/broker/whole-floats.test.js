'use strict';

const assert = require('node:assert/strict');
const { setUp } = require('./mock-player');

const float = (number) => ({ $type: 'float', $value: number });
const line = (method, params) =>
  `{"jsonrpc":"2.0","id":1.0,"method":"${method}","params":${params}}`;

/** What the agent is asked when a client sends this text. */
async function heard(text, responses = 1) {
  const { player, client } = await setUp();
  client.socket.write(`${text}\n`);
  while (responses-- > 0) {
    for (const response of [await client.next()].flat()) {
      assert.deepEqual(response, { jsonrpc: '2.0', id: 1, result: null });
    }
  }
  return player.asked;
}

describe('whole floats in requests to the broker', () => {
  it('stay floats, however they are spelled', async () => {
    const [{ args }] = await heard(line('call', '["f",1.0,1, -2.00,1e2,1.5E+1,1e10,0.5," 1.0"]'));
    const double = { $type: 'double', $value: 1e10 };
    assert.deepEqual(args, [float(1), 1, float(-2), float(100), float(15), double, 0.5, ' 1.0']);
  });

  it('stay floats wherever a value goes, and are plain numbers as options', async () => {
    const requests = [
      line('query', '["x/2",{"variables":{"x":1.0,"n":1},"timeout":9000.0}]'),
      line('python', '{"code":"x","variables":{"timeout":{"a 1.0":[1.0,0.5]}}}'),
      line('call', '{"name":"f","named":{"fps":24.0}}'),
      line('properties.set', '["a.b.c",1.0,{"width":1.0}]'),
    ];
    const asked = await heard(`[${requests}]`);
    delete asked[1].scope;
    assert.deepEqual(asked, [
      { query: 'x/2', variables: { x: float(1), n: { $type: 'int', $value: 1 } } },
      { python: 'x', variables: { timeout: { 'a 1.0': [float(1), 0.5] } } },
      { call: 'f', named: { fps: float(24) } },
      { setProperty: 'a.b.c', values: float(1), width: 1 },
    ]);
  });

  it('keep a type that they were given', async () => {
    const [{ args }] = await heard(line('call', '["f",{"$type":"half","$value":1.0},1.0]'));
    assert.deepEqual(args, [{ $type: 'half', $value: 1 }, float(1)]);
  });

  it('are found on their own line, among blank ones', async () => {
    const [int, real] = [line('call', '["f",1]'), line('call', '["f",1.0]')];
    const asked = await heard(`\ufeff\n${int}\r\n \t\n${real}\r${int}`, 3);
    assert.deepEqual(
      asked.flatMap(({ args }) => args),
      [1, float(1), 1],
    );
  });

  it('leave a long array of floats packed', async () => {
    for (const length of [63, 64]) {
      const [{ args }] = await heard(line('call', `["f",[${'1.0,'.repeat(length - 1)}0.5]]`));
      if (length === 64) assert.equal(args[0].$packed, 'float32');
      else assert.deepEqual(args[0][0], float(1));
    }
  });
});
