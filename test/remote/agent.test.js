'use strict';
// The bridge's end of the agent, against a mock. What the agent does is in test/scenarios.

const assert = require('node:assert/strict');
const { INSTALL_CODE } = require('../../lib/remote/install');
const { readFixtures } = require('../support/fixtures');
const { mockAndBridge, silence } = require('../support/mock-steve');

const agent = (answer) =>
  mockAndBridge((text) => (text === INSTALL_CODE ? 'installed' : answer(text)));

describe('the agent', () => {
  it('is installed once, ahead of the first request, by whichever view makes it', async () => {
    const [steve, rv] = await agent(() => '=1');
    await Promise.all([rv.commands.frame(), rv.with({ partial: true }).call('f', 'a', undefined)]);
    assert.deepEqual(steve.requests, [
      INSTALL_CODE,
      '{"call":"commands.frame","packed":true}',
      '{"call":"f","args":["a"],"partial":true,"packed":true}',
    ]);
  });

  it('says why it could not be installed, and is tried again', async () => {
    const said = ["<class 'SyntaxError'>: invalid syntax", '', 'installed', '=1'];
    const [, rv] = await mockAndBridge(() => said.shift());
    const message = /Python 3\.9 or later.*invalid syntax/;
    await assert.rejects(rv.call('frame'), { code: 'ERR_STEVE_REMOTE', message });
    assert.equal(await rv.call('frame'), 1);
  });

  it('is not to be had in another application', async () => {
    const [, rv] = await mockAndBridge(() => '');
    await assert.rejects(rv.query('1'), { message: /Use eval or send/ });
  });

  it('leaves printed values to the grammar', async () => {
    const [, rv] = await agent(() => '~[{"$printed":"(nan, \\"a\\")"},"{\\"$printed\\":\\"b\\"}"]');
    assert.deepEqual(await rv.query('1'), [[NaN, 'a'], '{"$printed":"b"}']);
  });
});

describe('with()', () => {
  const everyRequest = (rv) => [
    ...[rv.call('f'), rv.commands.f(), rv.extra_commands.f(), rv.query`f(${1})`, rv.eval('1')],
    ...[rv.python('1'), rv.describe('f'), rv.send('a'), rv.properties.dump()],
    ...[rv.properties.get('a.b.c'), rv.properties.set('a.b.c', 1), rv.subscribe('a', () => {})],
  ];
  const codesOf = async (requests) =>
    new Set((await Promise.allSettled(requests)).map(({ reason }) => reason?.code));

  it('puts its timeout and its signal on every request', async () => {
    const [, rv] = await mockAndBridge(silence);
    const late = everyRequest(rv.with({ timeout: 20 }));
    assert.deepEqual(await codesOf(late), new Set(['ERR_STEVE_TIMEOUT']));
    const stop = new AbortController();
    const view = rv.with({ signal: stop.signal }).with({ timeout: 0 });
    const stopped = [
      ...everyRequest(view),
      view.query('1', { signal: new AbortController().signal }),
    ];
    stop.abort();
    assert.deepEqual(await codesOf(stopped), new Set(['ERR_STEVE_ABORTED']));
  });

  it('refuses a bad option before anything is sent', async () => {
    const [steve, rv] = await mockAndBridge(silence);
    const bad = [
      { timeout: -1 },
      { timeout: NaN },
      { timout: 1 },
      { signal: {} },
      { partial: 'no' },
      { structs: [] },
      5,
    ];
    for (const options of bad) {
      assert.throws(() => rv.with(options), { code: 'ERR_STEVE_ARGUMENT' });
      for (const method of ['query', 'eval', 'python'])
        await assert.rejects(rv[method]('1', options), { code: 'ERR_STEVE_ARGUMENT' });
    }
    await rv.ping();
    assert.deepEqual(steve.requests, []);
  });

  it('gives modules that can be awaited and inspected without a request', async () => {
    const [steve, rv] = await mockAndBridge(silence);
    assert.equal(await rv.commands, rv.commands);
    assert.equal(JSON.parse(JSON.stringify(rv.commands)).PlayOnce, 1);
    assert.equal(rv.commands.NoSuchConstant, undefined);
    for (const { module, name } of readFixtures('player-signatures'))
      assert.equal(typeof rv[module][name], 'function', name);
    await rv[Symbol.asyncDispose]();
    assert.deepEqual([await rv.closed, steve.requests], [null, []]);
  });
});
