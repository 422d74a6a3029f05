'use strict';
// RV's own Python is the judge of results. These are too large, or too changeable, to record.

const assert = require('node:assert/strict');
const { connect } = require('steve-parse/bridge');
const { readFixtures } = require('../support/fixtures');
const { bridgeTo } = require('../support/mock-steve');
const { until } = require('../support/processes');
const { freshSession } = require('../support/steve');

const withoutTypes = (value) =>
  JSON.parse(JSON.stringify(value, (key, item) => (key === '$type' ? undefined : item)));

describe('results from the real player', () => {
  let player;
  let rv;
  before(async () => {
    player = await freshSession();
    rv = await connect({ port: player.port });
  });
  after(() => rv.close());

  it("equal its Python's, by call and by query", async () => {
    let compared = 0;
    for (const { code } of readFixtures('player-replies')) {
      const [, name, text] = /^((?:extra_)?commands\.\w+)\((.*)\)$/.exec(code) ?? [];
      if (!name || /[^\w\s",.#]/.test(text.replaceAll(/"[^"]*"/g, ''))) continue;
      const args = JSON.parse(`[${text}]`);
      const [called, queried, judged] = await Promise.allSettled([
        rv.call(name, ...args),
        rv.query(code),
        rv.python(`rv.${name}(*args)`, { variables: { args } }),
      ]);
      if (judged.status === 'rejected') continue;
      assert.deepEqual(withoutTypes(called.value), withoutTypes(judged.value), code);
      assert.deepEqual(queried.value, called.value, code);
      compared++;
    }
    assert.ok(compared >= 60, `only ${compared} were compared`);
  });

  it('have the signatures and constants that are shipped', async () => {
    const { functions, constants } = await rv.describeModule('commands');
    assert.deepEqual(constants, require('../../lib/bridge/constants.json').commands);
    for (const { module, name, returns, parameters } of readFixtures('player-signatures')) {
      if (module !== 'commands') continue;
      const types = (overload) => [overload.returns, ...overload.parameters.map((p) => p.type)];
      const wanted = `${types({ returns, parameters })}`;
      assert.ok(
        functions[name].some((overload) => `${types(overload)}` === wanted),
        name,
      );
    }
    assert.match((await rv.describe('setFrame')).help, /frame/);
  });

  it('carry 100,000 numbers of each kind', async () => {
    const kinds = {
      float: (i) => Math.fround(Math.sin(i)),
      int: (i) => (i * 2654435761) | 0,
      byte: (i) => i % 256,
      half: (i) => (i % 2048) / 4,
    };
    for (const [type, make] of Object.entries(kinds)) {
      const values = Array.from({ length: 100_000 }, (_, i) => make(i));
      await rv.properties.set(`defaultStack.large.${type}s`, values, { type });
      assert.deepEqual(await rv.properties.get(`defaultStack.large.${type}s`), values);
    }
    const oneBad = Array.from({ length: 1000 }, (_, i) => (i === 700 ? 0.5 : i));
    await assert.rejects(rv.properties.set('defaultStack.large.ints', oneBad), /\[700\]/);
  });

  it('dump the whole graph as its Python reads it', async () => {
    const judged = await rv.python(`
      c = rv.commands
      getters = {c.FloatType: c.getFloatProperty, c.IntType: c.getIntProperty, c.HalfType: c.getHalfProperty,
                 c.ByteType: c.getByteProperty, c.StringType: c.getStringProperty}
      {p: getters[c.propertyInfo(p)["type"]](p) for n in c.nodes() for p in c.properties(n)}`);
    assert.ok(Object.keys(judged).length > 500);
    assert.deepEqual(await rv.properties.dump(), judged);
  });

  it('keep each text of a list, whatever it needs as JSON', async () => {
    const name = 'defaultStack.odd.texts';
    for (const text of ['', 'NaN', '","', 'a\\', '\n', '\x7f', 'é', '🎬']) {
      for (const texts of [[text], ['plain', text, 'plain']]) {
        await rv.properties.set(name, texts);
        assert.deepEqual(await rv.properties.get(name), texts);
        assert.deepEqual((await rv.properties.dump('defaultStack'))[name], texts);
      }
    }
    assert.deepEqual(await rv.query('string[] {"a", nil}'), ['a', null]);
    assert.deepEqual(await rv.query('("a", 1)'), ['a', 1]);
  });

  it('dump numbers that JSON cannot write', async () => {
    const [name, numbers] = ['defaultStack.odd.numbers', [NaN, -Infinity, -0]];
    await rv.properties.set(name, numbers, { type: 'float' });
    assert.deepEqual((await rv.properties.dump('defaultStack'))[name], numbers);
  });

  it("include the player's whole state, and it goes on", async () => {
    assert.equal((await rv.query('data()', { partial: true })).$type, 'rvtypes.State');
    assert.equal(await rv.call('displayFeedback', 'hi', 0), null);
  });

  it('stop at the limits of depth and size', async () => {
    await rv.eval('module: limits { class: Fork { Fork left; Fork right; } }');
    const grown = (times, right) =>
      rv.query(`limits.Fork f = nil; repeat (${times}) f = limits.Fork(f, ${right}); f`);
    await assert.rejects(grown(300, 'nil'), { code: 'ERR_STEVE_LIMIT', message: /deeper/ });
    await assert.rejects(grown(60, 'f'), { code: 'ERR_STEVE_LIMIT', message: /too many/ });
  });

  it("are not spoilt by another package's handler that throws", async () => {
    const handler = '\\: (void; Event e) { throw exception("not ours"); }';
    await rv.eval(`bind("default", "global", "broken", ${handler}, "")`);
    assert.equal(await rv.query('sendInternalEvent("broken"); 7'), 7);
  });

  it('are not lost when the code declares globals, which moves the others', async () => {
    for (let i = 0; i < 400; i++) {
      const code = `module: moving${i} { global int a = 1, b = 2, c = 3; } ${i};`;
      assert.equal(await rv.query`runtime.eval(${code}, nil)`, `${i}`);
    }
  });

  it("keep each connection's Python names apart, and drop them with it", async () => {
    const other = await connect({ port: player.port });
    await other.python(
      'import sys\nclass Mine:\n  def __del__(self): sys.dropped = True\nmine = Mine()',
    );
    await assert.rejects(rv.python('mine'), /NameError/);
    await other.close();
    await until(() => rv.python('import gc, sys\ngc.collect()\nhasattr(sys, "dropped")'));
    await assert.rejects((await bridgeTo(player)).python('mine'), /NameError/);
  });
});
