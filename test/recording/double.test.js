'use strict';
// What a test can do with the replay server.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const { replay } = require('steve-parse/bridge');
const { runNode } = require('../support/processes');
const { replayAndBridge, replayOf } = require('../support/replay');

const LINES = [
  { subscribe: 'frame-changed', value: null },
  { call: 'commands.setFrame', args: [10], value: null, events: [{ event: 'frame-changed' }] },
  { event: 'frame-changed', content: 'late' },
  { call: 'commands.frame', value: 10 },
  { eval: 'fps()', reply: '24.0' },
];

describe('the replay server', () => {
  it('tells what it heard and what is unused', async () => {
    const [steve, rv] = await replayAndBridge(LINES);
    await rv.commands.setFrame(10);
    await rv.sendData('note', Buffer.of(1), 'a/b');
    await rv.query`f(${'a'})`.catch(() => {});
    assert.deepEqual(steve.requests, [
      { call: 'setFrame', args: [10] },
      { sendData: 'note', data: Buffer.of(1), contentType: 'a/b' },
      { query: 'f( __0 )', variables: { __0: 'a' } },
    ]);
    assert.deepEqual(steve.unused(), [LINES[0], { call: 'frame', value: 10 }, LINES[4]]);
    assert.throws(steve.verify, {
      code: 'ERR_STEVE_RECORDING',
      message:
        /had no answer:\n {2}\{"query".*\n.*not used:\n.* on line 1\n.* on line 4\n.* on line 5$/,
    });
  });

  it('raises an event only once its cause is asked for', async () => {
    const [steve, rv] = await replayAndBridge(LINES, { strict: true });
    const heard = [];
    const unsubscribe = await rv.subscribe('frame-changed', (content) => heard.push(content));
    await rv.ping();
    assert.deepEqual(heard, []);
    await rv.commands.setFrame(10);
    assert.equal(heard[0], '');
    await rv.commands.frame();
    assert.deepEqual(heard, ['', 'late']);
    await unsubscribe();
    await rv.eval('fps()');
    steve.verify();
  });

  it("raises a test's own event", async () => {
    const [steve, rv] = await replayAndBridge(null);
    const heard = [];
    await rv.subscribe('key-down--a', (...event) => heard.push(event));
    steve.emit('other');
    steve.emit('key-down--a', Buffer.of(0xff), { key: 97 });
    await rv.ping();
    assert.deepEqual(heard, [[Buffer.of(0xff), 'key-down--a', { key: 97 }]]);
    assert.throws(() => steve.emit(5), { code: 'ERR_STEVE_ARGUMENT' });
  });

  it('is found by a program that gives no port', async () => {
    const steve = await replayOf(LINES);
    const { env } = steve;
    const program = `require('steve-parse/bridge').connect().then(async (rv) => {
      console.log(await rv.commands.frame()); await rv.close(); })`;
    assert.equal((await runNode(['-e', program], { env })).stdout, '10\n');
    await steve.close();
    assert.ok(!fs.existsSync(env.TMPDIR));
  });

  it('refuses bad arguments', async () => {
    for (const args of [[{ strict: true }], [null, { strct: true }], [null, { strict: 1 }]]) {
      await assert.rejects(replay(...args), { code: 'ERR_STEVE_ARGUMENT' });
    }
    const steve = await replayOf(null);
    assert.throws(() => steve.stub({}, 1), { code: 'ERR_STEVE_ARGUMENT' });
  });
});

describe('a stub', () => {
  it('goes before the recording and earlier stubs, until it is removed', async () => {
    const [steve, rv] = await replayAndBridge(LINES);
    const removers = [steve.stub('frame', 1), steve.stub('commands.frame', [2n ** 63n, NaN])];
    assert.deepEqual(await rv.call('frame'), [2n ** 63n, NaN]);
    removers.pop()();
    assert.equal(await rv.commands.frame(), 1);
    removers.pop()();
    assert.equal(await rv.commands.frame(), 10);
  });

  it('may be an error, or throw one', async () => {
    const [steve, rv] = await replayAndBridge(null);
    steve.stub('a', new Error('no such node'));
    steve.stub('b', () =>
      Promise.reject(Object.assign(new Error('bad'), { code: 'ERR_STEVE_ARGUMENT' })),
    );
    steve.stub('c', new Map());
    steve.stub('e', () => assert.equal(new Map(), 1, 'odd details'));
    await assert.rejects(rv.call('e'), { code: 'ERR_ASSERTION', message: /odd details/ });
    await assert.rejects(rv.call('a', 1), { code: 'ERR_STEVE_REMOTE', message: 'no such node' });
    await assert.rejects(rv.call('b'), { code: 'ERR_STEVE_ARGUMENT', message: 'bad' });
    await assert.rejects(rv.call('c'), { code: 'ERR_STEVE_VALUE' });
    await assert.rejects(rv.call('d'), /no stub for \{"call":"d"\}/);
  });

  it('may be a function, and answers in order however long that takes', async () => {
    const [steve, rv] = await replayAndBridge(null);
    let frame = 1;
    steve.stub('setFrame', async (to) => void (frame = await sleep(20, to)));
    steve.stub('frame', () => frame);
    assert.deepEqual(await Promise.all([rv.commands.setFrame(5), rv.commands.frame()]), [null, 5]);
  });

  it('may stand for any request with some members', async () => {
    const [steve, rv] = await replayAndBridge(null);
    steve.stub({ setProperty: 'a.b.c' }, ({ values }) => values.length);
    steve.stub({ call: 'nodeGroup', args: ['a'] }, 'defaultSequence');
    steve.stub({ eval: 'fps()' }, '24.0');
    assert.equal(await rv.properties.set('a.b.c', new Float32Array(99)), 99);
    assert.equal(await rv.commands.nodeGroup('a'), 'defaultSequence');
    assert.equal(await rv.eval(' fps( );'), 24);
    await assert.rejects(rv.commands.nodeGroup('b'), /no stub/);
  });

  it('keeps a strict recording in step', async () => {
    const [steve, rv] = await replayAndBridge(LINES.slice(3), { strict: true });
    steve.stub('frame', 1);
    assert.deepEqual(
      [await rv.call('frame'), await rv.call('frame'), await rv.eval('fps()')],
      [1, 1, 24],
    );
    steve.verify();
  });
});

describe('an order to the replay server', () => {
  it('does what its methods do', async () => {
    const [, rv] = await replayAndBridge(LINES.slice(0, 1));
    const order = async (members) =>
      JSON.parse(await rv.send('steve-parse-replay', JSON.stringify(members)));
    assert.deepEqual(await order({ unused: true }), [LINES[0]]);
    await assert.rejects(order({ verify: true }), /were not used/);

    const heard = [];
    await rv.subscribe('frame-changed', (content) => heard.push(content));
    await order({ emit: 'frame-changed', content: 'x' });
    await order({ stub: 'frame', value: 3 });
    await order({ stub: { getProperty: 'a' }, error: 'missing' });
    assert.equal(await rv.commands.frame(), 3);
    await assert.rejects(rv.properties.get('a'), { message: 'missing' });
    assert.deepEqual(heard, ['x']);
    assert.deepEqual(await order({ requests: true }), [
      { subscribe: 'frame-changed' },
      { call: 'frame' },
      { getProperty: 'a' },
    ]);
    assert.equal(await order({ verify: true }), null);
    await assert.rejects(order({}), /An order has/);
  });
});
