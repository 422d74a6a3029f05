'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { connect } = require('steve-parse/bridge');
const { bridgeTo, frame, mockAndBridge, mockSteve, silence } = require('../support/mock-steve');
const { afterTest, scratchFolder, start, until } = require('../support/processes');

const CLOSED = { code: 'ERR_STEVE_CLOSED' };

describe('connecting', () => {
  it('greets with a name of its own, and sends nothing else', async () => {
    const steve = await mockSteve(silence, { greeting: frame('NEWGREETING', 'rv other') });
    await Promise.all([bridgeTo(steve), bridgeTo(steve)]);
    assert.equal(new Set(steve.frames).size, 2);
    for (const greeting of steve.frames) assert.match(greeting, /^NEWGREETING [^ @]+ steve-parse$/);
  });

  it('says that a wrong port needs -network, rather than timing out', async () => {
    const steve = await mockSteve();
    await steve.stop();
    await assert.rejects(connect({ port: steve.port }), {
      code: 'ERR_STEVE_CONNECT',
      message: /-network/,
    });
  });

  it('gives up on a peer that does not greet, or speaks something else', async () => {
    const mute = await mockSteve(silence, { greeting: '' });
    await assert.rejects(connect({ port: mute.port, timeout: 30 }), { code: 'ERR_STEVE_TIMEOUT' });
    await assert.rejects(connect({ port: mute.port, signal: AbortSignal.timeout(30) }), {
      name: 'AbortError',
    });
    const web = await mockSteve(silence, { greeting: 'HTTP/1.1 400 Bad Request\r\n' });
    await assert.rejects(connect({ port: web.port }), { code: 'ERR_STEVE_PROTOCOL' });
  });

  it('finds the newest running RV with the tag, and deletes no file', async () => {
    const folder = path.join(scratchFolder(), 'tweak_rv_proc');
    const saved = { ...process.env };
    afterTest(() => (process.env.TMPDIR = saved.TMPDIR ?? '/tmp'));
    const [plain, tagged, dead, gone] = await Promise.all(
      Array.from({ length: 4 }, () => mockSteve()),
    );
    await gone.stop();
    process.env.TMPDIR = path.dirname(folder);
    await assert.rejects(connect(), { code: 'ERR_STEVE_CONNECT', message: /-network/ });

    fs.mkdirSync(folder);
    const files = [
      [`${process.pid}_a_b`, tagged],
      [`${process.pid}`, plain],
      [`${process.pid}_`, gone],
      ['999999999_', dead],
    ];
    files.forEach(([name, { port }], i) => {
      fs.writeFileSync(path.join(folder, name), `${port}\n`);
      fs.utimesSync(path.join(folder, name), i + 1, i + 1);
    });
    await bridgeTo({});
    await bridgeTo({}, { tag: 'a_b' });
    await assert.rejects(connect({ tag: 'a' }), { message: /tag "a"/ });
    assert.deepEqual(
      [plain, tagged, dead].map((steve) => steve.connections()),
      [1, 1, 0],
    );
    assert.equal(fs.readdirSync(folder).length, 4);
  });
});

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

  it('delivers events that come while a reply is awaited, until unsubscribed', async () => {
    const [steve, bridge] = await mockAndBridge((text) =>
      text.startsWith('wait') ? undefined : 'void',
    );
    const heard = [];
    const unsubscribe = await bridge.subscribe('tick', (content, event) =>
      heard.push(`${event}:${content}`),
    );
    const waiting = bridge.eval('wait');
    steve.send('MESSAGE', 'EVENT tick *  a  b');
    steve.send('MESSAGE', 'EVENT other * c');
    steve.send('DATAEVENT(tick,*,x)', 'bytes');
    await until(() => heard.length === 2);
    steve.reply('1');
    assert.equal(await waiting, 1);
    await unsubscribe();
    steve.send('MESSAGE', 'EVENT tick * late');
    await bridge.ping();
    assert.deepEqual(heard, ['tick: a  b', 'tick:bytes']);
    assert.match(steve.requests.at(-1), /unsubscribe\("tick"/);
  });
});

describe('the end of a connection', () => {
  it('is announced by close, which also undoes subscriptions', async () => {
    const [steve, bridge] = await mockAndBridge();
    await bridge.subscribe('tick', () => {});
    await bridge.close();
    assert.match(steve.frames.at(-2), /unsubscribe/);
    assert.equal(steve.frames.at(-1), 'MESSAGE DISCONNECT');
    assert.equal(await bridge.closed, null);
    await assert.rejects(bridge.eval('1'), CLOSED);
  });

  const endings = {
    'end of file': (steve) => steve.socket.end(),
    'a reset': (steve) => steve.socket.resetAndDestroy(),
    DISCONNECT: (steve) => steve.send('MESSAGE', 'DISCONNECT'),
    'half a frame': (steve) => steve.socket.end('MESSAGE 20 RETURN 1'),
  };
  for (const [name, end] of Object.entries(endings)) {
    it(`by ${name} rejects all that is pending, and nothing is sent again`, async () => {
      const [steve, bridge] = await mockAndBridge(silence);
      const pending = [bridge.eval('1'), bridge.send('a')].map((request) =>
        assert.rejects(request, CLOSED),
      );
      await until(() => steve.requests.length === 2);
      end(steve);
      await Promise.all(pending);
      assert.equal((await bridge.closed).code, CLOSED.code);
      await sleep(20);
      assert.deepEqual([steve.connections(), steve.requests.length], [1, 2]);
    });
  }

  function startClient({ port }, then) {
    const script = `require('steve-parse/bridge').connect({ port: ${port} }).then(() => { console.log(); ${then} })`;
    return start(process.execPath, ['-e', script]);
  }

  it('leaves no busy loop: the process ends by itself', async () => {
    const steve = await mockSteve();
    const child = startClient(steve, '');
    await once(child.stdout, 'data');
    steve.socket.end();
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });

  const waysOut = {
    'process.exit()': [3, null, 'process.exit(3)'],
    'an uncaught exception': [1, null, 'throw new Error()'],
    SIGINT: [null, 'SIGINT', 'process.kill(process.pid, "SIGINT")'],
    'a signal that the program handles': [
      4,
      null,
      'process.on("SIGTERM", () => process.exit(4)).kill(process.pid)',
    ],
  };
  for (const [name, [status, signal, code]] of Object.entries(waysOut)) {
    it(`is announced on ${name}`, async () => {
      const steve = await mockSteve();
      assert.deepEqual(await once(startClient(steve, code), 'exit'), [status, signal]);
      await until(() => steve.saw('MESSAGE DISCONNECT'));
    });
  }
});
