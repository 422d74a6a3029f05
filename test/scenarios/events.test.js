'use strict';

const assert = require('node:assert/strict');
const { scenario } = require('../support/steve');

const raise = (rv, event, text) => rv.commands.sendInternalEvent(event, text);

scenario('events', {
  async 'a listener hears until it unsubscribes'(rv) {
    const heard = [];
    const unsubscribe = await rv.subscribe('frame-changed', (...event) => heard.push(event));
    await rv.commands.setFrame(7);
    await unsubscribe();
    await rv.commands.setFrame(8);
    assert.deepEqual(heard, [['', 'frame-changed', {}]]);
  },

  async 'a pattern means what it does in JavaScript'(rv) {
    const heard = [];
    const unsubscribe = await rv.subscribe(/^SHOT-(?!0)\d+$/i, (_, event) => heard.push(event));
    for (const event of ['shot-12', 'shot-012', 'shot-d', 'shot-012', 'Shot-7'])
      await raise(rv, event, '');
    await unsubscribe();
    assert.deepEqual(heard, ['shot-12', 'Shot-7']);
  },

  async 'a new pattern gets what an earlier one did not want'(rv) {
    const unsubscribe = await rv.subscribe(/^never$/, assert.fail);
    await raise(rv, 'late', 'before');
    const next = rv.once(/^late$/);
    await raise(rv, 'late', 'after');
    assert.equal((await next).content, 'after');
    await unsubscribe();
  },

  async 'text arrives as it is'(rv) {
    const texts = [' a  b ', '夜景 é 🎬', 'a;;b\n"c"\\', 'DISCONNECT', '%1 %2'];
    const events = rv.events('note');
    for (const text of texts) await raise(rv, 'note', text);
    for (const text of texts) assert.equal((await events.next()).value.content, text);
    await events.return();
  },

  async 'text that is not UTF-8 arrives as its bytes'(rv) {
    const next = rv.once('latin');
    await rv.query(`require encoding;
      sendInternalEvent("latin", encoding.utf8_to_string(byte[] {99, 97, 102, 233}))`);
    assert.deepEqual((await next).content, Buffer.from('café', 'latin1'));
  },

  async 'a data event arrives as its bytes'(rv) {
    const data = Buffer.of(0, 1, 0x7f, 0x80, 0xff);
    const next = rv.once('blob');
    await rv.sendData('blob', data, 'x/y');
    assert.deepEqual(await next, { event: 'blob', content: data, details: { contentType: 'x/y' } });
  },

  async 'pixels go into an image source, if they fit'(rv) {
    const geometry = [2, 1, 2, 1, 0, 0, 1, 3, 32, true];
    const node = await rv.commands.newImageSource('beauty', ...geometry, 1, 1, 24, null, null);
    const pixels = Float32Array.of(0.5, 2, -1);
    await rv.sendPixels('beauty', pixels, { width: 1, height: 1, x: 1 });
    await assert.rejects(rv.sendPixels(node, pixels, { width: 1, height: 1, x: 2 }), {
      code: 'ERR_STEVE_ARGUMENT',
      message: `${node} is 2 by 1, so 1 by 1 pixels do not fit at 2, 0.`,
    });
    assert.deepEqual(await rv.properties.get(`${node}.image.1`), [0, 0, 0, 0.5, 2, -1]);
  },
});
