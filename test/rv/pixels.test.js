'use strict';
// Pixels go into the real player, and are read back from what it shows.

const assert = require('node:assert/strict');
const { connect } = require('steve-parse/bridge');
const { startPlayer } = require('../support/player');
const { checkConsoleOpens, shutConsole } = require('../support/rv-console');

const HALVES = { 0: 0, 0.25: 0x3400, 0.5: 0x3800, 1: 0x3c00, 2: 0x4000, 4: 0x4400 };

describe('pixels on the real player', () => {
  let player, rv;
  let made = 0;

  /** Shows a new source of 4 by 2 pixels, and gives its node. */
  async function newSource({ name = `image${made++}`, channels = 4, bits = 8, ...more } = {}) {
    const { isFloat = false, layers = null, views = null } = more;
    const geometry = [4, 2, 4, 2, 0, 0, 1, channels, bits, isFloat];
    const node = await rv.commands.newImageSource(name, ...geometry, 1, 3, 24, layers, views);
    await rv.commands.setViewNode(await rv.commands.nodeGroup(node));
    await rv.commands.setFrame(1);
    return node;
  }
  const pixel = (node, x, y) => rv.commands.sourcePixelValue(node, x, y);
  async function shown(node, x, y) {
    await Promise.all([rv.once('post-render', { timeout: 20_000 }), rv.commands.redraw()]);
    return pixel(node, x, y);
  }
  const one = { width: 1, height: 1 };

  before(async () => {
    player = await startPlayer();
    rv = await connect({ port: player.port });
    await checkConsoleOpens(rv);
  });
  afterEach(async () => assert.equal(await shutConsole(rv), false));
  after(async () => {
    await rv?.close();
    await player?.stop();
  });

  const types = {
    bytes: [{ bits: 8 }, Uint8Array.of(255, 0, 51, 255), {}, [1, 0, 0.2, 1]],
    shorts: [{ bits: 16 }, Uint16Array.of(65535, 0, 13107, 65535), {}, [1, 0, 0.2, 1]],
    halves: [
      { bits: 16, isFloat: true },
      Uint16Array.from([4, 0.25, 0.5, 1], (value) => HALVES[value]),
      { type: 'half' },
      [4, 0.25, 0.5, 1],
    ],
    floats: [{ bits: 32, isFloat: true }, Float32Array.of(9, -1, 0.1, 1), {}, [9, -1, 0.1, 1]],
  };
  if (globalThis.Float16Array) {
    const values = [4, 0.25, 0.5, 1];
    types['a Float16Array'] = [types.halves[0], globalThis.Float16Array.from(values), {}, values];
  }
  for (const [name, [source, pixels, options, expected]] of Object.entries(types)) {
    it(`shows ${name} where they were put`, async () => {
      const node = await newSource(source);
      await rv.sendPixels(node, pixels, { ...one, x: 2, y: 1, ...options });
      const values = await shown(node, 2, 1);
      values.forEach((value, i) => assert.ok(Math.abs(value - expected[i]) < 1e-6, `${values}`));
      assert.deepEqual(await pixel(node, 2, 0), [0, 0, 0, 0]);
    });
  }

  it('takes a view into a larger array, by the name of the media, in order with requests', async () => {
    const node = await newSource({ name: 'beauty', channels: 1 });
    const read = () => rv.properties.get(`${node}.image.1`);
    const whole = Uint8Array.from({ length: 10 }, (_, i) => i).subarray(2);
    const [, first, , second] = await Promise.all([
      rv.sendPixels('beauty', whole, { width: 4, height: 2 }),
      read(),
      rv.sendPixels('beauty', Uint8Array.of(50, 60), { width: 1, height: 2, x: 3 }),
      read(),
    ]);
    assert.deepEqual(first, [2, 3, 4, 5, 6, 7, 8, 9]);
    assert.deepEqual(second, [2, 3, 4, 50, 6, 7, 8, 60]);
  });

  it('shows a tile that replaces another', async () => {
    const node = await newSource();
    for (const red of [255, 0, 255]) {
      await rv.sendPixels(node, Uint8Array.of(red, 0, 0, 255), one);
      assert.deepEqual(await shown(node, 0, 0), [red / 255, 0, 0, 1]);
    }
  });

  it('takes a frame, a layer and a view', async () => {
    const node = await newSource({ channels: 1, layers: ['a', 'b'], views: ['left', 'right'] });
    await rv.sendPixels(node, Uint8Array.of(7), { ...one, frame: 2, layer: 'b', view: 'right' });
    assert.deepEqual(await rv.properties.get(`${node}.image.2:right;b`), [7, 0, 0, 0, 0, 0, 0, 0]);
  });

  it('takes any name, and tells sources of one name apart by their nodes', async () => {
    const name = 'shot 12 (v=2), é';
    const first = await newSource({ name, channels: 1 });
    await rv.sendPixels(name, Uint8Array.of(1), one);
    const second = await newSource({ name, channels: 1 });
    await assert.rejects(rv.sendPixels(name, Uint8Array.of(2), one), /Several image sources/);
    await rv.sendPixels(second, Uint8Array.of(3), one);
    assert.equal((await rv.properties.get(`${first}.image.1`))[0], 1);
    assert.equal((await rv.properties.get(`${second}.image.1`))[0], 3);
    assert.deepEqual(await rv.properties.get(`${second}.media.name`), [name]);
  });

  it('refuses what does not fit, and changes nothing', async () => {
    const node = await newSource({ layers: ['a:b'] });
    const before = await rv.properties.dump(node);
    const rgba = new Uint8Array(4);
    const misfits = [
      [/do not fit at 4, 0/, node, rgba, { x: 4 }],
      [/do not fit at 0, -1/, node, rgba, { y: -1 }],
      [/do not fit/, node, rgba, { y: 2 ** 32 }],
      [/is 4 by 2, so 2 by 4/, node, new Uint8Array(32), { width: 2, height: 4 }],
      [/4 values, not 3/, node, new Uint8Array(3)],
      [/takes a Uint8Array/, node, new Float32Array(1)],
      [/no frame 4/, node, rgba, { frame: 4 }],
      [/no layer "z"/, node, rgba, { layer: 'z' }],
      [/name RV refuses/, node, rgba, { layer: 'a:b' }],
      [/no view "left"/, node, rgba, { view: 'left' }],
      [/no image source/, 'nowhere', rgba],
      [/no image source/, 'sourceGroup000000_source', rgba],
    ];
    for (const [message, source, pixels, options] of misfits) {
      const sent = rv.sendPixels(source, pixels, { ...one, ...options });
      await assert.rejects(sent, { code: 'ERR_STEVE_ARGUMENT', message });
    }
    assert.deepEqual(await rv.properties.dump(node), before);
  });

  it('takes pixels while a pattern takes every event', async () => {
    const node = await newSource();
    const heard = [];
    const unsubscribe = await rv.subscribe(/./, (_, event) => heard.push(event));
    await rv.sendPixels(node, Uint8Array.of(0, 255, 0, 255), one);
    assert.deepEqual(await shown(node, 0, 0), [0, 1, 0, 1]);
    await unsubscribe();
    assert.ok(!heard.some((event) => event.startsWith('steve-parse')));
  });

  it('refuses a source whose size was changed after it was made', async () => {
    const node = await newSource();
    await rv.properties.set(`${node}.image.width`, 1);
    await assert.rejects(rv.sendPixels(node, new Uint8Array(4), { ...one, y: 1 }), /disagree/);
  });
});
