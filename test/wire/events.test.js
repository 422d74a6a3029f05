'use strict';

const assert = require('node:assert/strict');
const { openLink } = require('../../lib/bridge/link');
const { mockSteve } = require('../support/mock-steve');
const { afterTest } = require('../support/processes');

describe('events on a connection', () => {
  it('are text if they are UTF-8, and otherwise bytes, with the type of a data event', async () => {
    const steve = await mockSteve();
    const link = await openLink({ port: steve.port });
    afterTest(() => link.close());
    const heard = [];
    link.onEvent = (...event) => heard.push(event);
    steve.send('MESSAGE', 'EVENT é *  夜 b');
    steve.send('MESSAGE', Buffer.concat([Buffer.from('EVENT é * '), Buffer.of(0xff)]));
    steve.send('DATAEVENT(tile,*,image/png)', 'abc');
    await link.ping();
    assert.deepEqual(heard, [
      ['é', ' 夜 b', undefined],
      ['é', Buffer.of(0xff), undefined],
      ['tile', Buffer.from('abc'), 'image/png'],
    ]);
  });
});
