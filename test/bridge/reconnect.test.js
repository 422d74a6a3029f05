'use strict';

const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');
const { bridgeTo, echo, mockSteve, silence } = require('../support/mock-steve');
const { portFiles } = require('../support/port-files');
const { until } = require('../support/processes');

const { pid, ppid } = process;
const CLOSED = { code: 'ERR_STEVE_CLOSED' };

async function reconnecting(where, options) {
  const heard = [];
  const rv = await bridgeTo(where, {
    reconnect: true,
    onDisconnect: (reason) => heard.push(reason.code),
    onReconnect: () => heard.push('back'),
    ...options,
  });
  return { rv, heard };
}

describe('reconnecting', () => {
  it('tells of each loss and return, and sends nothing twice', async () => {
    portFiles();
    const first = await mockSteve(silence);
    const { rv, heard } = await reconnecting(first);
    const pending = assert.rejects(rv.eval('sent'), CLOSED);
    await until(() => first.requests.length === 1);
    await first.stop();
    await pending;
    await assert.rejects(rv.eval('meanwhile'), { ...CLOSED, message: /retried/ });

    const second = await mockSteve(echo, { port: first.port });
    await until(() => heard.length === 2);
    second.socket.end();
    await until(() => heard.length === 4);
    assert.equal(await rv.eval('1'), 1);
    assert.deepEqual(heard, [CLOSED.code, 'back', CLOSED.code, 'back']);
    assert.deepEqual([second.requests, second.names], [['1\n;'], ['steve-parse', 'steve-parse']]);
  });

  it('follows a tag to another port, and passes over the RVs that were running beside it', async () => {
    const files = portFiles();
    const [twin, first] = await Promise.all([mockSteve(), mockSteve()]);
    files.write(`${ppid}_review`, twin);
    files.write(`${pid}_review`, first);
    const { heard } = await reconnecting({}, { tag: 'review' });
    files.remove(`${pid}_review`);
    await first.stop();
    const squatter = await mockSteve(echo, { port: first.port });
    await sleep(200);

    files.write(`${pid}_review`, await mockSteve());
    await until(() => heard.includes('back'));
    assert.deepEqual([twin.connections(), squatter.connections()], [0, 0]);
  });

  it('takes neither a newer untagged RV nor a tagged one at the old address', async () => {
    const files = portFiles();
    const first = await mockSteve();
    files.write(`${pid}_`, first);
    const { heard } = await reconnecting({});
    files.remove(`${pid}_`);
    files.write(`${pid}_nuke`, first);
    await first.stop();
    const others = [await mockSteve(), await mockSteve(echo, { port: first.port })];
    files.write(`${ppid}_`, others[0]);
    await sleep(300);
    assert.deepEqual([heard.length, ...others.map((steve) => steve.connections())], [1, 0, 0]);

    files.remove(`${pid}_nuke`);
    await until(() => heard.includes('back'));
  });

  it('stops at close, and at the signal', async () => {
    portFiles();
    const steve = await mockSteve();
    const controller = new AbortController();
    const closing = await reconnecting(steve);
    const aborting = await reconnecting(steve, { signal: controller.signal });
    await steve.stop();
    await until(() => closing.heard.length + aborting.heard.length === 2);
    await closing.rv.close();
    controller.abort();
    assert.equal(await closing.rv.closed, null);
    assert.equal((await aborting.rv.closed).code, 'ERR_STEVE_ABORTED');

    const later = await mockSteve(echo, { port: steve.port });
    await sleep(300);
    assert.equal(later.connections(), 0);
  });
});
