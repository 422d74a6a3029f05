'use strict';

const assert = require('node:assert/strict');
const { typed } = require('steve-parse');
const { until } = require('../support/processes');
const { bridgeToReplay, replayOf } = require('../support/replay');
const { brokerFor, requestLine, rpcClient } = require('../support/rpc-client');

const UNRECORDED = { code: 'ERR_STEVE_REMOTE', message: /replay: the recording has no/ };
const quarters = Array.from({ length: 100 }, (_, i) => i / 4);

/** A recorded request, then some that mean the same, then some that do not. */
const CASES = [
  [
    '"call":"commands.setFrame","args":[10]',
    [(rv) => rv.call('setFrame', 10), (rv) => rv.commands.setFrame(10n)],
    [
      (rv) => rv.extra_commands.setFrame(10),
      (rv) => rv.call('setFrame', '10'),
      (rv) => rv.call('setFrame', [10]),
      (rv) => rv.call('setFrame', typed(10, 'half')),
      (rv) => rv.call('setFrame', typed(10, 'double')),
      (rv) => rv.call('setFrame'),
      (rv) => rv.call('mine.setFrame', 10),
    ],
  ],
  ['"call":"uiName","args":[]', [(rv) => rv.extra_commands.uiName()], [(rv) => rv.query('uiName')]],
  ['"call":"extra_commands.uiName"', [(rv) => rv.call('uiName')], [(rv) => rv.commands.uiName()]],
  [
    '"call":"f","args":[{"b":1.0,"a":"x y"}]',
    [(rv) => rv.call('f', { a: 'x y', b: 1 })],
    [(rv) => rv.call('f', { a: 'x  y', b: 1 }), (rv) => rv.call('f', { a: 'x y' })],
  ],
  [
    '"call":"f","args":[9007199254740993,{"$float":"NaN"},0]',
    [(rv) => rv.call('f', 9007199254740993n, NaN, 0)],
    [
      (rv) => rv.call('f', 9007199254740992n, NaN, 0),
      (rv) => rv.call('f', 9007199254740993n, NaN, -0),
    ],
  ],
  [
    `"setProperty":"a.b.c","values":[${quarters}]`,
    [
      (rv) => rv.properties.set('a.b.c', quarters),
      (rv) => rv.properties.set('a.b.c', new Float64Array(quarters)),
    ],
    [
      (rv) => rv.properties.set('a.b.c', quarters, { type: 'half' }),
      (rv) => rv.properties.set('a.b.c', quarters.toReversed()),
    ],
  ],
  [
    '"query":"let x = -1; nodes(\\"a  b\\", x - -x, \' \')"',
    [(rv) => rv.query(' let x=-1;\n commands.nodes( "a  b" , x- -x, \' \' ) ; // why')],
    [
      (rv) => rv.query('let x = -1; nodes("a b", x - -x, \' \')'),
      (rv) => rv.query('let x = -1; nodes("a  b", x--x, \' \')'),
      (rv) => rv.query('letx = -1; nodes("a  b", x - -x, \' \')'),
      (rv) => rv.eval('let x = -1; nodes("a  b", x - -x, \' \')'),
    ],
  ],
  [
    '"query":"__0 / 2","variables":{"__0":1.0}',
    [(rv) => rv.query`${typed(1, 'float')}/2`],
    [(rv) => rv.query`${1}/2`, (rv) => rv.with({ partial: true }).query`${typed(1, 'float')}/2`],
  ],
  [
    '"query":"x","variables":{"x":[1.0,2.5]}',
    [[1, 2.5], Float32Array.of(1, 2.5)].map((x) => (rv) => rv.query('x', { variables: { x } })),
    [(rv) => rv.query('x', { variables: { x: Float64Array.of(1, 2.5) } })],
  ],
  [
    '"python":"if a:\\n    f(\'#  \\\\\'\', [1, 2])\\ng()"',
    [(rv) => rv.python("\n  if a :  # why\n\n   f('#  \\'',[1,\n 2])\n  g( )\n")],
    [
      (rv) => rv.python("if a:\n    f('#  \\'', [1, 2])\n    g()"),
      (rv) => rv.python("if a:\n    f('# \\'', [1, 2])\ng()"),
      (rv) => rv.python("if a:\n    f('#  \\'', [1, 2])\ng()", { capture: true }),
    ],
  ],
  [
    '"python":"repr(x)","variables":{"x":1}',
    [(rv) => rv.python('repr(x)', { variables: { x: 1 } })],
    [(rv) => rv.python('repr(x)', { variables: { x: typed(1, 'float') } })],
  ],
];

describe('a recorded request', () => {
  for (const [members, same, different] of CASES) {
    it(`{${members.slice(0, 60)}} matches only what means the same`, async () => {
      const rv = await bridgeToReplay([`{${members},"value":7}`]);
      for (const ask of same) assert.equal(await ask(rv), 7, `${ask}`);
      for (const ask of different) await assert.rejects(ask(rv), UNRECORDED, `${ask}`);
    });
  }

  it('tells an int from a float where both were recorded', async () => {
    const rv = await bridgeToReplay([
      '{"call":"kind","args":[1.0],"value":"float"}',
      '{"call":"kind","args":[1],"value":"int"}',
    ]);
    assert.equal(await rv.call('kind', 1), 'int');
    assert.equal(await rv.call('kind', typed(1, 'float')), 'float');
  });

  it("is found by the broker's clients, whose floats stay floats", async () => {
    const steve = await replayOf([
      '{"call":"commands.setFPS","args":[24],"value":null}',
      '{"python":"fps","value":[24.0,1180591620717411303424]}',
    ]);
    const client = await rpcClient(await brokerFor(steve));
    assert.equal((await client.ask('call', 'setFPS', { $type: 'float', $value: 24 })).result, null);
    client.socket.write(requestLine(2, 'python', 'fps'));
    await until(() => client.lines.length > 0);
    assert.match(client.lines[0], /"result":\[24\.0,1180591620717411303424\]/);
  });
});

describe('a request that was not recorded', () => {
  it('says so in every method', async () => {
    const rv = await bridgeToReplay([]);
    for (const ask of [
      () => rv.call('f'),
      () => rv.query('f()'),
      () => rv.eval('f()'),
      () => rv.python('f()'),
      () => rv.send('f'),
      () => rv.describe('f'),
      () => rv.describeModule('f'),
      () => rv.properties.get('a.b.c'),
      () => rv.properties.set('a.b.c', 1),
      () => rv.properties.dump(),
      () => rv.subscribe('f', () => {}),
    ]) {
      await assert.rejects(ask, UNRECORDED, `${ask}`);
    }
  });

  it('is shown beside the one like it', async () => {
    const rv = await bridgeToReplay([{ call: 'setFrame', args: [10], value: null }]);
    await assert.rejects(rv.call('setFrame', 11), {
      message:
        'replay: the recording has no {"call":"setFrame","args":[11]}. ' +
        'It has {"call":"setFrame","args":[10]} on line 1.',
    });
  });
});
