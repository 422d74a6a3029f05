'use strict';

const assert = require('node:assert/strict');
const { getEventListeners } = require('node:events');
const { mockAndBridge, silence } = require('../support/mock-steve');

describe('a signal that many requests share', () => {
  it('has one listener, aborts them all, and is left with none', async () => {
    const [, bridge] = await mockAndBridge(silence);
    const controller = new AbortController();
    const { signal } = controller;
    const results = Promise.allSettled(
      Array.from({ length: 1000 }, () => bridge.eval('1', { signal })),
    );
    assert.equal(getEventListeners(signal, 'abort').length, 1);
    controller.abort();
    const codes = new Set((await results).map(({ reason }) => reason.code));
    assert.deepEqual([...codes], ['ERR_STEVE_ABORTED']);
    assert.equal(getEventListeners(signal, 'abort').length, 0);
  });
});
