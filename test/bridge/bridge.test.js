'use strict';

const assert = require('node:assert/strict');
const { mockAndBridge, silence } = require('../support/mock-steve');
const { afterTest, until } = require('../support/processes');

describe('the bridge', () => {
  it('sends code as written, with a closing ; on a line of its own', async () => {
    const [steve, bridge] = await mockAndBridge(() => 'void');
    assert.equal(await bridge.eval('play() // é'), null);
    assert.deepEqual(steve.frames.slice(1), ['MESSAGE RETURNEVENT remote-eval * play() // é\n;']);
  });

  const intact = {
    'runs of spaces': 'a   b  ',
    'text whose length differs in bytes': '夜景 é 🎬',
    'the word DISCONNECT': 'DISCONNECT MESSAGE 10 DISCONNECT',
    'a network path': '\\\\nas01\\render\\new.mov',
    'a reply that takes many reads': 'x'.repeat(3e6),
  };
  for (const [name, text] of Object.entries(intact)) {
    it(`keeps ${name}`, async () => {
      const [, bridge] = await mockAndBridge();
      assert.equal(await bridge.eval(`"${text}"`), text);
    });
  }

  it('rejects an empty, ERROR: or incomplete reply', async () => {
    const [, bridge] = await mockAndBridge();
    const codes = {
      '': 'EMPTY',
      'ERROR: no': 'REMOTE',
      'int[] {1, ...truncated...}': 'INCOMPLETE',
      '%': 'SYNTAX',
    };
    for (const [reply, code] of Object.entries(codes)) {
      await assert.rejects(bridge.eval(reply), { code: `ERR_STEVE_${code}`, reply });
    }
    assert.deepEqual(await bridge.eval('int[] {1, ...truncated...}', { partial: true }), [1]);
  });

  it("keeps its errors away from the program's Jison hook", async () => {
    const { yy } = require('steve-parse').parser;
    yy.parseError = () => assert.fail('the hook was called');
    afterTest(() => delete yy.parseError);
    const [, bridge] = await mockAndBridge();
    await assert.rejects(bridge.eval('%'), { code: 'ERR_STEVE_SYNTAX' });
  });

  it('pipelines requests', async () => {
    const [steve, bridge] = await mockAndBridge(silence);
    const numbers = Array.from({ length: 5000 }, (_, i) => i);
    const results = Promise.all(numbers.map((i) => bridge.eval(`${i}`)));
    await until(() => steve.requests.length === numbers.length);
    numbers.forEach((i) => steve.reply(`${i}`));
    assert.deepEqual(await results, numbers);
  });

  it('discards the late reply to a request that timed out or was aborted', async () => {
    const [steve, bridge] = await mockAndBridge(silence);
    await assert.rejects(bridge.eval('1', { timeout: 20 }), { code: 'ERR_STEVE_TIMEOUT' });
    await assert.rejects(bridge.eval('2', { signal: AbortSignal.timeout(20) }), {
      code: 'ERR_STEVE_ABORTED',
    });
    await assert.rejects(bridge.eval('never', { signal: AbortSignal.abort() }), {
      name: 'AbortError',
    });
    const third = bridge.eval('3');
    await until(() => steve.requests.length === 3);
    ['1', '2', '3'].forEach(steve.reply);
    assert.equal(await third, 3);
  });

  it('holds requests back while Steve does not read, and never sends one that gave up', async () => {
    const [steve, bridge] = await mockAndBridge(() => '1');
    steve.socket.pause();
    const large = Array.from({ length: 40 }, () => bridge.eval('x'.repeat(1e6)));
    await assert.rejects(bridge.eval('too late', { timeout: 50 }), { code: 'ERR_STEVE_TIMEOUT' });
    steve.socket.resume();
    await Promise.all([...large, bridge.eval('last')]);
    assert.deepEqual(steve.requests.slice(40), ['last\n;']);
  });

  it('answers pings and RETURNEVENTs, and pings', async () => {
    const [steve, bridge] = await mockAndBridge();
    steve.send('PING', 'p');
    steve.send('MESSAGE', 'RETURNEVENT ask * anyone?');
    await until(() => steve.saw('PONG p') && steve.saw('MESSAGE RETURN '));
    assert.equal(await bridge.ping(), undefined);
  });

  it('sends events and data', async () => {
    const [steve, bridge] = await mockAndBridge((text, event) => `${event}:${text}`);
    await bridge.sendData('load', Buffer.from('a\0b'), 'x/y');
    assert.equal(await bridge.send('note', ' a  b'), 'note: a  b');
    assert.equal(steve.frames[1], 'DATAEVENT(load,*,x/y) a\0b');
  });

  it('sends nothing that would break a frame or change on the way', async () => {
    const [steve, bridge] = await mockAndBridge();
    const attempts = [
      ...[
        bridge.send('a b'),
        bridge.send(''),
        bridge.send('a', 1),
        bridge.eval('a\0b'),
        bridge.eval('\ud800'),
      ],
      ...[
        bridge.sendData('a,b', Buffer.of(1)),
        bridge.sendData('a', Buffer.of()),
        bridge.call('quit(); f'),
      ],
      ...[
        bridge.subscribe('a', null),
        bridge.eval('1', { timeout: -1 }),
        bridge.query('a); b('),
        bridge.query(' '),
      ],
      ...[bridge.query`f("${'text'}")`, bridge.query`1 // ${'text'}`, bridge.query('"a')],
    ];
    for (const { reason } of await Promise.allSettled(attempts))
      assert.ok(reason instanceof TypeError);
    await bridge.ping();
    assert.equal(steve.frames.length, 2);
  });
});
