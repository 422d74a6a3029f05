'use strict';

const assert = require('node:assert/strict');
const { getEventListeners } = require('node:events');
const { isAgentEvent, isInstallCode } = require('../../lib/remote/install');
const { writeEvent } = require('../../lib/remote/events');
const { bridgeTo, mockSteve } = require('../support/mock-steve');
const { until } = require('../support/processes');

/** A Steve whose agent agrees to everything, unless it `holds` its answers. */
async function setUp(options) {
  const steve = await mockSteve((text, event) => {
    if (isInstallCode(text)) return 'installed';
    if (isAgentEvent(event)) steve.asked.push(JSON.parse(text));
    return steve.holds ? undefined : '=null';
  });
  const rv = await bridgeTo(steve, options);
  steve.asked = [];
  steve.raise = async (...events) => {
    const whole = events.map((event) => (typeof event === 'string' ? { event } : event));
    steve.socket.write(whole.map(writeEvent).join(''));
    await rv.ping();
  };
  const heard = [];
  return { steve, rv, heard, listener: (_, event) => heard.push(event) };
}

describe('subscribe', () => {
  it('delivers every form of event, while a reply is awaited too, until unsubscribed', async () => {
    const { steve, rv } = await setUp();
    const heard = [];
    const unsubscribe = await rv.subscribe('tick', (...event) => heard.push(event));
    steve.holds = true;
    const waiting = rv.eval('wait');
    steve.send('MESSAGE', 'EVENT tick *  a  b');
    steve.send('MESSAGE', 'EVENT other * c');
    steve.send('MESSAGE', 'EVENT steve-parse-event * {"event":');
    steve.send('DATAEVENT(tick,*,x/y)', 'bytes');
    await steve.raise({ event: 'tick', content: Buffer.of(0xe9), details: { sender: 'a@b' } });
    steve.holds = false;
    steve.reply('1');
    assert.equal(await waiting, 1);
    await unsubscribe();
    await steve.raise('tick');
    assert.deepEqual(heard, [
      [' a  b', 'tick', {}],
      [Buffer.from('bytes'), 'tick', { contentType: 'x/y' }],
      [Buffer.of(0xe9), 'tick', { sender: 'a@b' }],
    ]);
  });

  it('tells RV of the first listener and the last', async () => {
    const { steve, rv, listener } = await setUp();
    const unsubscribe = await rv.subscribe(['a', /b/i], () => {});
    await rv.subscribe('a', listener);
    await unsubscribe();
    await rv.unsubscribe('a', listener);
    await unsubscribe();
    const pattern = { $pattern: 'b', $flags: 'i' };
    assert.deepEqual(steve.asked, [
      { subscribe: 'a' },
      { subscribe: pattern },
      { unsubscribe: pattern },
      { unsubscribe: 'a' },
    ]);
  });

  it('matches as JavaScript does, and calls a listener once for an event', async () => {
    const { steve, rv, heard, listener } = await setUp();
    await rv.subscribe([/^KEY-(?!up)\p{L}+--\d$/giu, 'key-down--1'], listener);
    await rv.subscribe('key-down--1', listener);
    await steve.raise('key-down--1', 'key-down--2', 'key-down--2', 'key-up--2', 'key-down--d');
    assert.deepEqual(heard, ['key-down--1', 'key-down--2', 'key-down--2']);
  });

  it('mutes a name that no pattern matches, once until there is a new pattern', async () => {
    const { steve, rv, listener } = await setUp();
    const mutes = () => steve.frames.filter((frame) => frame.endsWith('{"mute":"render"}')).length;
    for (const [count, pattern] of [/a/, /b/].entries()) {
      await rv.subscribe(pattern, listener);
      await steve.raise('render', 'render');
      await rv.ping();
      assert.equal(mutes(), count + 1);
    }
  });

  it("gives clients' requests only to those who name them", async () => {
    const { steve, rv, heard, listener } = await setUp();
    await rv.subscribe(/./, listener);
    await rv.subscribe('remote-eval', () => heard.push('named'));
    await steve.raise('remote-eval');
    assert.deepEqual(heard, ['named']);
  });

  it('refuses a string that looks like a pattern, but no name of a key', async () => {
    const { steve, rv, listener } = await setUp();
    for (const name of ['key-down--.*', 'pointer-*', '^frame', 'a|b', '/^key/i', 'key-[a-z]', '*'])
      await assert.rejects(rv.subscribe(name, listener), /Use a RegExp/, name);
    for (const which of ['', 'a b', 1, [], [null], undefined])
      await assert.rejects(rv.subscribe(which, listener), { code: 'ERR_STEVE_ARGUMENT' });
    assert.deepEqual(steve.asked, []);
    await rv.subscribe(['key-down--*', 'key-up--control--$', 'key-down-- ', 'my.event'], listener);
  });

  it('leaves nothing of a subscribe that timed out, and spares one that did not', async () => {
    const { steve, rv, heard, listener } = await setUp();
    await rv.subscribe('first', listener);
    steve.holds = true;
    const hasty = rv.with({ timeout: 20 }).subscribe(['a', 'b'], listener);
    const patient = rv.subscribe('a', listener);
    await assert.rejects(hasty, { code: 'ERR_STEVE_TIMEOUT' });
    await until(() => steve.asked.length === 5);
    assert.deepEqual(steve.asked.at(-1), { unsubscribe: 'b' });
    for (let i = 0; i < 4; i++) steve.reply('=null');
    await patient;
    await steve.raise('a', 'b');
    assert.deepEqual(heard, ['a']);
  });

  it('ends with its signal, and lets go of it', async () => {
    const { steve, rv, heard, listener } = await setUp();
    const controller = new AbortController();
    const scoped = rv.with({ signal: controller.signal });
    await (
      await scoped.subscribe('a', listener)
    )();
    assert.equal(getEventListeners(controller.signal, 'abort').length, 0);
    await scoped.subscribe('b', listener);
    controller.abort();
    await steve.raise('b');
    await assert.rejects(scoped.subscribe('c', listener), { code: 'ERR_STEVE_ABORTED' });
    assert.deepEqual([heard, steve.asked.at(-1)], [[], { unsubscribe: 'b' }]);
  });

  it('restores subscriptions when RV is back, however slow it is', async () => {
    const { steve, rv, heard, listener } = await setUp({ reconnect: true, timeout: 300 });
    await rv.subscribe(['a', /b/], listener);
    const before = steve.asked.splice(0);
    steve.holds = true;
    steve.socket.destroy();
    await until(() => steve.asked.length === 2);
    await assert.rejects(rv.eval('1'), { code: 'ERR_STEVE_TIMEOUT' });
    await steve.raise('a', 'b');
    assert.deepEqual([steve.asked, heard], [before, ['a', 'b']]);
  });

  it('rejects once the bridge is closed, where unsubscribing does not', async () => {
    const { rv, listener } = await setUp();
    const unsubscribe = await rv.subscribe('a', listener);
    const closing = rv.close();
    await assert.rejects(rv.subscribe('a', listener), { code: 'ERR_STEVE_CLOSED' });
    await Promise.all([closing, unsubscribe()]);
  });
});

describe('once and events', () => {
  const tick = (content) => ({ event: 'tick', content, details: {} });

  it('gives the next event, and unsubscribes', async () => {
    const { steve, rv } = await setUp();
    const next = rv.once(/tick/);
    await steve.raise(tick('1'), tick('2'));
    assert.deepEqual(await next, tick('1'));
    await until(() => steve.asked.at(-1)?.unsubscribe);
  });

  it("waits beyond the connection's timeout, but not its own, its signal or close()", async () => {
    const { rv } = await setUp({ timeout: 300 });
    const patient = assert.rejects(rv.once('a'), { code: 'ERR_STEVE_CLOSED' });
    await assert.rejects(rv.once('b', { timeout: 400 }), {
      code: 'ERR_STEVE_TIMEOUT',
      message: 'No event b came within 400 ms.',
    });
    for (const signal of [AbortSignal.timeout(20), AbortSignal.abort()])
      await assert.rejects(rv.with({ signal }).once('c'), { name: 'AbortError' });
    await rv.close();
    await patient;
  });

  it('keeps events from its making until they are read, and ends at close()', async () => {
    const { steve, rv } = await setUp();
    const events = rv.events('tick');
    await events.ready;
    await steve.raise(tick('1'), tick('2'));
    await rv.close();
    const read = [];
    for await (const { content } of events) read.push(content);
    assert.deepEqual(read, ['1', '2']);
  });

  it('times only a wait, not a slow reader', async () => {
    const { steve, rv } = await setUp();
    const events = rv.events('tick', { timeout: 200 });
    await rv.once('never', { timeout: 300 }).catch(() => {});
    await steve.raise(tick('1'));
    assert.deepEqual((await events.next()).value, tick('1'));
    await assert.rejects(events.next(), { code: 'ERR_STEVE_TIMEOUT' });
    assert.equal((await events.next()).done, true);
  });

  it('throws when the connection is lost, and ends a wait when disposed of', async () => {
    const { steve, rv } = await setUp();
    const [lost, disposed] = [rv.events('a'), rv.events('b')];
    const waiting = disposed.next();
    await disposed[Symbol.asyncDispose]();
    assert.equal((await waiting).done, true);
    await lost.ready;
    steve.socket.destroy();
    await assert.rejects(lost.next(), { code: 'ERR_STEVE_CLOSED' });
  });

  const floods = { many: [10_050, '', 10_000], large: [18, 'x'.repeat(2 ** 22), 16] };
  for (const [kind, [count, content, kept]] of Object.entries(floods)) {
    it(`unsubscribes when too ${kind} events wait, and says so after them`, async () => {
      const { steve, rv } = await setUp();
      const events = rv.events('tick');
      await steve.raise(...Array(count).fill(tick(content)));
      await until(() => steve.asked.at(-1)?.unsubscribe);
      for (let i = 0; i < kept; i++) assert.equal((await events.next()).done, false);
      await assert.rejects(events.next(), { code: 'ERR_STEVE_LIMIT' });
    });
  }
});

describe('sendPixels and sendData', () => {
  const one = { width: 1, height: 1 };

  it('sends a tile between the requests before and after it', async () => {
    const { steve, rv } = await setUp();
    const pixels = Buffer.from('..abcd').subarray(2);
    let sent = '';
    steve.socket.on('data', (chunk) => (sent += chunk));
    Promise.allSettled([rv.sendPixels('a b', pixels, { ...one, x: 2, frame: 7 }), rv.send('next')]);
    await until(() => sent.includes('RETURNEVENT next'));
    const tile = String.raw`media=steve-parse-\w+,w=1,h=1,x=2,y=0,f=7,layer=-,view=-\) 4 abcd`;
    assert.match(sent, new RegExp(`"expectPixels".*${tile}.*"sendPixels":"a b".*EVENT next`));
    await steve.stop();
  });

  it('sends nothing that is wrong whatever the source, or that is aborted', async () => {
    const { steve, rv } = await setUp();
    const rgba = new Uint8Array(4);
    const wrong = [
      [1, rgba, one],
      ['a', [1, 2, 3, 4], one],
      ['a', new Float64Array(4), one],
      ['a', new Uint8Array(0), one],
      ['a', rgba],
      ...[
        { width: 3 },
        { width: -1, height: -1 },
        { x: 0.5 },
        { y: '1' },
        { frame: null },
        { layer: 'a,x=9' },
        { type: 'float' },
        { w: 1 },
      ].map((options) => ['a', rgba, { ...one, ...options }]),
    ];
    for (const args of wrong)
      await assert.rejects(rv.sendPixels(...args), { code: 'ERR_STEVE_ARGUMENT' });
    const aborted = rv.with({ signal: AbortSignal.abort() });
    await assert.rejects(aborted.sendPixels('a', rgba, one), { name: 'AbortError' });
    await assert.rejects(aborted.sendData('a', rgba), { name: 'AbortError' });
    await rv.ping();
    assert.equal(steve.frames.length, 2);
  });

  it('times out as with() says', async () => {
    const { steve, rv } = await setUp();
    steve.socket.pause();
    const hasty = rv.with({ timeout: 50 });
    const large = new Uint8Array(3e7);
    await assert.rejects(hasty.sendPixels('a', large, one), { code: 'ERR_STEVE_TIMEOUT' });
    await assert.rejects(hasty.sendData('a', large), { code: 'ERR_STEVE_TIMEOUT' });
    await steve.stop();
  });
});
