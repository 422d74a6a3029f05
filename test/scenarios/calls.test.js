'use strict';

const assert = require('node:assert/strict');
const { typed } = require('steve-parse');
const { scenario } = require('../support/steve');

const SOURCE = 'sourceGroup000000_source';
const GAMMA = '#RVColor.color.gamma';
const PATH = 'renders\\new\\take1';

const DEFINITIONS = String.raw`module: calls {
  class: Point { float x; string label; }
  class: Pin : Point { char mark; }
  union: Choice { Nothing | Whole int | Text string | At Point }
  \: kind (string; int x) { "int"; }
  \: kind (string; float x) { "float"; }
  \: kind (string; double x) { "double"; }
  \: kind (string; string[] x) { "string[]"; }
  \: greet (string; string who, string how = "hello", int times = 1) { "%s %s %d" % (how, who, times); }
  \: point (Point; Point p) { p; }
  \: choice (Choice; Choice c) { c; }
  \: pair ((string,half[]); (string,half[]) p) { p; }
  \: chars ([char]; [char] all) { all; }
  \: big (int64; int64 x) { x; }
  \: doubles (double[]; double[] all) { all; }
  \: twice (int; int x) { x * 2; }
  \: apply (int; (int;int) f, int x) { f(x); }
}`;

const refused = (promise, code, message) =>
  assert.rejects(promise, { name: 'TypeError', code: `ERR_STEVE_${code}`, message });

scenario('calls', {
  async 'rounds a number to a float or a half'(rv) {
    assert.equal(await rv.call('setFloatProperty', GAMMA, [1, 1 / 2.2, 1], true), null);
    assert.deepEqual(await rv.call('getFloatProperty', GAMMA), [1, Math.fround(1 / 2.2), 1]);
    await rv.call('newProperty', `${SOURCE}.calls.half`, rv.commands.HalfType, 1);
    await rv.call('setHalfProperty', `${SOURCE}.calls.half`, [1, 0.5, 0.1], true);
    const halves = await rv.call('getHalfProperty', `${SOURCE}.calls.half`);
    assert.deepEqual(halves, [1, 0.5, 0.0999755859375]);
  },

  async 'takes an empty array and a vector as the signature says'(rv) {
    const node = await rv.call('newNode', 'RVStackGroup', 'empty');
    await rv.call('setNodeInputs', node, []);
    assert.deepEqual((await rv.call('nodeConnections', node))[0], []);
    assert.ok(Array.isArray(await rv.call('imagesAtPixel', [100, 100])));
  },

  async 'passes a union by its payload, or as a result gave it'(rv) {
    await rv.call('writeSetting', 'tool', 'key', PATH);
    const setting = await rv.call('readSetting', 'tool', 'key', '');
    assert.deepEqual(setting, { $type: 'SettingsValue.String', $values: [PATH] });
    await rv.commands.writeSettings('tool', 'copy', setting);
    assert.deepEqual(await rv.commands.readSettings('tool', 'copy', ''), setting);
    const tags = { Int: 1, Float: 1.5, Bool: true, FloatArray: [1, 1.5], StringArray: ['a'] };
    for (const [tag, value] of Object.entries(tags)) {
      const unset = await rv.call('readSetting', 'tool', 'unset', value);
      assert.deepEqual(unset, { $type: `SettingsValue.${tag}`, $values: [value] });
    }
  },

  async 'finds extra_commands with no prefix'(rv) {
    assert.equal(await rv.call('uiName', 'defaultSequence'), 'Default Sequence');
    assert.equal(await rv.call('updatePixelInfo', null), null);
    assert.equal(await rv.extra_commands.uiName('defaultSequence'), 'Default Sequence');
  },

  async 'gives floats and backslashes exactly, at any depth'(rv) {
    assert.equal((await rv.call('sources'))[0][4], Math.fround(23.976));
    const info = await rv.commands.sourceMediaInfo(SOURCE);
    assert.deepEqual([info.$type, info.fps], ['SourceMediaInfo', Math.fround(23.976)]);
    assert.ok((await rv.call('bindings')).some(([key]) => key === 'key-down--\\'));
  },

  async 'has constants as plain values'(rv) {
    assert.equal(rv.commands.PlayOnce, 1);
    await rv.commands.setPlayMode(rv.commands.PlayOnce);
    assert.equal(await rv.commands.playMode(), rv.commands.PlayOnce);
    await rv.commands.setPlayMode(rv.commands.PlayLoop);
  },

  async 'refuses a wrong argument before anything runs, with the signature'(rv) {
    const signature = 'void commands.setFrame(int frame)';
    const mistakes = [
      [['setFrame', 10.5], 'VALUE', `${signature}: frame must be a whole number, not 10.5.`],
      [['setFrame', 2 ** 31], 'VALUE', /frame must be from -2147483648 to 2147483647/],
      [['setFrame', '10'], 'ARGUMENT', `${signature}: frame must be a whole number, not "10".`],
      [['setFrame'], 'ARGUMENT', `${signature}: frame is missing.`],
      [['setFrame', 10, 1], 'ARGUMENT', `${signature}: it takes at most 1 argument, not 2.`],
      [['nodesOfType', 5], 'ARGUMENT', /typeName must be a string, not 5/],
      [['nodesOfType', null], 'ARGUMENT', /typeName must not be null/],
      [['nodesOfType', 'a\0b'], 'VALUE', /NUL/],
      [['nodesOfType', '\ud800'], 'VALUE', /surrogate/],
      [['setNodeInputs', 'defaultStack', [null]], 'ARGUMENT', /\[0\] must not be null/],
      [['setFloatProperty', GAMMA, [1, 1e39, 1]], 'VALUE', /\[1\] must be within the range/],
      [['newProperty', `${SOURCE}.a.b`, rv.commands.HalfType, 2], 'VALUE', /width can be/],
      [['newNDProperty', `${SOURCE}.a.b`, rv.commands.IntType, [5, 0, 0, 0]], 'VALUE', /width/],
      [['newProperty', `${SOURCE}.a.b`, 99, 1], 'VALUE', /type must be/],
      [['imagesAtPixel', [1]], 'ARGUMENT', /must be an array of 2/],
      [['addSource', 5], 'ARGUMENT', /No overload[^]*string fileName[^]*string\[\] fileNames/],
    ];
    for (const [call, code, message] of mistakes) await refused(rv.call(...call), code, message);
    assert.equal(await rv.commands.frame(), 1);
  },

  async 'suggests the nearest name'(rv) {
    const message = 'RV has no function setFrme. Did you mean setFrame?';
    await assert.rejects(rv.call('setFrme', 1), { code: 'ERR_STEVE_REMOTE', message });
    await assert.rejects(rv.commands.uiName('a'), { message: /mean extra_commands\.uiName\?/ });
  },

  async 'keeps an argument data, even in the message of an exception'(rv) {
    const name = 'C:\\new"); setFrame(9); ("';
    const message = `invalid property name ${name}`;
    await assert.rejects(rv.call('getFloatProperty', name), { code: 'ERR_STEVE_REMOTE', message });
    assert.equal(await rv.commands.frame(), 1);
  },

  async "chooses among the overloads of a user's function, and sees a later one"(rv) {
    assert.equal(await rv.eval(DEFINITIONS), null);
    const values = [1, 0.5, 0.1, [], typed(1, 'float')];
    const kinds = await Promise.all(values.map((value) => rv.call('calls.kind', value)));
    assert.deepEqual(kinds, ['int', 'float', 'double', 'string[]', 'float']);
    await rv.eval('module: calls { \\: kind (string; bool x) { "bool"; } }');
    assert.equal(await rv.call('calls.kind', true), 'bool');
  },

  async 'leaves defaults to Mu'(rv) {
    assert.equal(await rv.call('calls.greet', 'you'), 'hello you 1');
    assert.equal(await rv.call('calls.greet', 'you', 'hi', undefined), 'hi you 1');
  },

  async 'passes any result back'(rv) {
    const point = { $type: 'calls.Point', x: Math.fround(0.1), label: PATH };
    const values = [
      ['point', point],
      ['point', { ...point, $type: 'calls.Pin', mark: 'é' }],
      ['point', null],
      ['choice', { $type: 'calls.Choice.Nothing', $values: [] }],
      ['choice', { $type: 'calls.Choice.At', $values: [point] }],
      ['pair', [PATH, [0.0999755859375, -0, Infinity]]],
      ['chars', ['a', '\\', '\0']],
      ['big', -(2n ** 63n)],
      ['doubles', [5e-324, NaN, 1e300, 2 ** 60]],
      ['doubles', Array.from({ length: 100 }, (_, i) => (i === 7 ? NaN : i / 3))],
    ];
    for (const [name, value] of values)
      assert.deepEqual(await rv.call(`calls.${name}`, value), value, name);
    assert.equal(await rv.call('calls.apply', await rv.query('calls.twice'), 4), 8);
  },

  async 'names the field of a struct that is at fault'(rv) {
    await refused(rv.call('calls.point', { x: 1 }), 'ARGUMENT', /p lacks the field label/);
    await refused(rv.call('calls.point', { x: 'a', label: '' }), 'ARGUMENT', /p\.x must be/);
    await refused(rv.call('calls.point', { x: 1, label: '', y: 2 }), 'ARGUMENT', /"y"/);
    await refused(rv.call('calls.apply', 'calls.greet', 1), 'ARGUMENT', /\(int;int\)/);
  },

  async 'survives a return inside a catch, and a definition that failed'(rv) {
    await rv.eval('\\: caught (int;) { try { throw "a"; } catch (...) { return 3; } 4; }');
    assert.equal(await rv.call('caught'), 3);
    await assert.rejects(rv.query('(caught(), "b")'), { message: /return inside a catch/ });
    await assert.rejects(rv.eval('\\: unfinished () { int[,] a; a.resize(2, 2); a; }'));
    await assert.rejects(rv.call('unfinished'), { message: /no function unfinished/ });
  },

  async 'describes a function'(rv) {
    const { name, overloads } = await rv.describe('calls.greet');
    assert.equal(name, 'calls.greet');
    assert.deepEqual(overloads, [
      {
        signature: 'string calls.greet(string who, string how = "hello", int times = 1)',
        returns: 'string',
        parameters: [
          { name: 'who', type: 'string' },
          { name: 'how', type: 'string', default: '"hello"' },
          { name: 'times', type: 'int', default: '1' },
        ],
      },
    ]);
  },
});
