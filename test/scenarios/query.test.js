'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { readFixtures } = require('../support/fixtures');
const { scenario } = require('../support/steve');

const DEFINITIONS = fs.readFileSync(path.join(__dirname, '..', 'fixtures', 'forms.mu'), 'utf8');

const range = (length) => Array.from({ length }, (_, i) => i);
const cut = { $type: 'edit.Cut', at: 7 };

// The forms of which query() gets more than the printer shows.
const FULLER = {
  'float rounded to six digits': Math.fround(123456.7),
  'fraction and exponent with .0 appended': 1234567,
  'small exponent': Math.fround(0.00001),
  'largest float': 2 ** 128 - 2 ** 104,
  double: Math.PI,
  struct: { $type: 'Shot', name: 'sh010', fps: 24, range: [1, 9] },
  'array of structs': [{ $type: 'Shot', name: 'a', fps: 25, range: null }, null],
  'derived class': { $type: 'Take', name: 'a', fps: 25, range: null, take: 2 },
  'qualified struct': cut,
  'mixed objects': [cut, [1, 2], 's'],
  'truncated array': range(100),
  'struct seen twice': [cut, cut],
  'tuple seen twice': [
    [1, 2],
    [1, 2],
  ],
  'union value seen twice': Array(2).fill({ $type: 'Setting.Int', $values: [1] }),
};

/** Addresses and the numbers in a lambda's name differ from run to run. */
function steady(value) {
  const unique = /0x[0-9a-f]+|(\w+\.)*__lambda[0-9a-f]+/g;
  if (Array.isArray(value)) return value.map(steady);
  if (value?.$values) return { ...value, $values: steady(value.$values) };
  return typeof value === 'string' ? value.replace(unique, '') : value;
}

scenario('query', {
  async 'knows what eval has defined'(rv) {
    assert.equal(await rv.eval(`${DEFINITIONS} twice(4)`), 8);
    assert.equal(await rv.query('twice(5)'), 10);
  },

  async 'gets each form'(rv) {
    for (const { form, source, value, error } of readFixtures('forms').slice(0, 86)) {
      if (error && !FULLER[form]) await assert.rejects(rv.query(source), { code: error }, form);
      else assert.deepEqual(steady(await rv.query(source)), steady(FULLER[form] ?? value), form);
    }
  },

  async 'gets every element, digit and backslash'(rv) {
    assert.deepEqual(await rv.query('upTo(1000)'), range(1000));
    assert.deepEqual(await rv.query('double[] {math.pi, double("5e-324")}'), [Math.PI, 5e-324]);
    assert.deepEqual(await rv.query('float[] {0.1, 16777216}'), [Math.fround(0.1), 2 ** 24]);
    assert.equal(await rv.query('"line\\\\n\\n\\\\"'), 'line\\n\n\\');
    assert.deepEqual(await rv.query('string[] {"a\\\\n", nil, "C:\\\\new\\\\"}'), [
      'a\\n',
      null,
      'C:\\new\\',
    ]);
  },

  async 'calls functions, and a void one exactly once'(rv) {
    const results = [rv.query('runs'), rv.call('bump'), rv.query('runs'), rv.call('twice', -4)];
    assert.deepEqual(await Promise.all(results), [0, null, 1, -8]);
  },

  async 'writes the values of a template as Mu'(rv) {
    assert.equal(await rv.query`${'a"\\\n'} + ${'b'}`, 'a"\\\nb');
  },

  async "compares with a template's value in a pattern"(rv) {
    const pick = (n, word) => rv.query`
      int picked = 0;
      case ((${n}, ${word})) { (${1}, ${'a'}) -> { picked = ${10}; } _ -> { picked = 20; } }
      picked`;
    assert.deepEqual([await pick(1, 'a'), await pick(2, 'a'), await pick(1, 'b')], [10, 20, 20]);
  },

  async "takes a template's value where Mu needs a literal"(rv) {
    assert.deepEqual(await rv.query`float[${2}] {${1}, 2}`, [1, 2]);
    assert.equal(await rv.query`\: plus (int; int n = ${2}) { n + ${5}; } plus()`, 7);
    assert.equal(await rv.query`class: Take { method: n (int;) { ${3}; } } Take().n()`, 3);
  },

  async 'rejects with the real message'(rv) {
    const messages = {
      'throw exception("no such \\"node\\"")': 'no such "node"',
      'upTo(2)[5]': 'out of range',
      'nosuch(1)': /no function nosuch/,
      'frame(1)': /No match .* "frame" with 1 argument: int\n {2}commands\.frame \(int;\)$/,
      '"a" * int[] {}': /No match .* string, int\[\]\.$/,
      'use math_util; lerp("a")': /No match .* "lerp"/,
      'extra_commands.uiName()': /code: Unresolved function call to "uiName"/,
      'let a = 1; let a = 2; a': /code: Declaration of "a" shadows/,
      'let x = 1;\nx + y': /code: line 2: Unresolved reference to "y"/,
      'let v = float[] {1,\n2};\nv.nope();\n1': /code: line 3: .*"nope" in type "float\[\]"/,
      'use rvtypes; (Vec2(1, 2), nosuch(1))': /no function nosuch/,
      'uiName("a")': /extra_commands.uiName/,
      'throw "text"': 'text',
      'throw "no renders\\\\new"': 'no renders\\new',
      'throw "two\\nlines"': 'two\nlines',
      'throw edit.Cut(7)': 'The code threw edit.Cut {7}',
      '1 +': /syntax error/,
    };
    for (const [code, message] of Object.entries(messages)) {
      await assert.rejects(rv.query(code), { code: 'ERR_STEVE_REMOTE', message });
    }
  },

  async 'takes variables by name'(rv) {
    const variables = {
      kind: 'RVFileSource',
      shot: { $type: 'Shot', name: 'a', fps: 24, range: [] },
    };
    assert.deepEqual(await rv.query('(nodesOfType(kind).size(), shot.name)', { variables }), [
      2,
      'a',
    ]);
    await assert.rejects(rv.query('1', { variables: { 'a) {} (': 1 } }), {
      code: 'ERR_STEVE_ARGUMENT',
    });
  },

  async 'is exact inside anything'(rv) {
    const [tenth, text] = [Math.fround(0.1), 'renders\\new\\take1'];
    assert.deepEqual(
      await rv.query`[(${text}, float[2,1] {0.1, 0.1}, Setting.Pair((1, ${text})))]`,
      [[text, [tenth, tenth], { $type: 'Setting.Pair', $values: [[1, text]] }]],
    );
    const take = { $type: 'Take', name: 'a', fps: tenth, range: null, take: 2 };
    assert.deepEqual(await rv.query('Shot s = Take("a", 0.1, nil, 2); s'), take);
  },

  async 'gives null for a cycle, and drops bytes that are not UTF-8, only with partial'(rv) {
    const partial = rv.with({ partial: true });
    const cycle = 'let n = Link(1, nil); n.next = n; n';
    assert.deepEqual(await partial.query(cycle), { $type: 'Link', value: 1, next: null });
    const latin1 = 'require encoding; let s = encoding.utf8_to_string(byte[] {97, 233, 98});';
    const holders = { '[s]': ['ab'], 'string[] {s}': ['ab'], 'string[] {nil, s}': [null, 'ab'] };
    for (const [holder, value] of Object.entries(holders)) {
      await assert.rejects(rv.query(latin1 + holder), { code: 'ERR_STEVE_ENCODING' });
      assert.deepEqual(await partial.query(latin1 + holder), value);
    }
  },

  async "gives fields the caller's names"(rv) {
    const structs = { 'edit.Cut': ['frame'] };
    assert.deepEqual(await rv.query('[edit.Cut(7)]', { structs }), [
      { $type: 'edit.Cut', frame: 7 },
    ]);
    const wrong = rv.query('edit.Cut(7)', { structs: { 'edit.Cut': [] } });
    await assert.rejects(wrong, { code: 'ERR_STEVE_STRUCT' });
  },

  async 'means the same with its literals as parameters'(rv) {
    const values = {
      '"%d/%s" % (3, "a\\\\b\\"")': '3/a\\b"',
      '0x10 + 010 + 1': 25,
      '(float[] {1, -2.5, 1.5e-3}, int[] {}, int[] {1, 1 + 1})': [
        [1, -2.5, Math.fround(0.0015)],
        [],
        [1, 2],
      ],
      'string[] {"}", "a\\012\\t\\"", "\\r"}': ['}', 'a\n\t"', '\r'],
      'string[][] {string[] {"a", ","}, string[] {"b", nil}}': [
        ['a', ','],
        ['b', null],
      ],
      'int[] a = {1, 2}; a.push_back(3); a': [1, 2, 3],
      'let a = int[] {1}; a.push_back(2); a': [1, 2],
      '{ let a = int[] {1}; a.push_back(2); a; }': [1, 2],
      '1.5e2 + 0.25': 150.25,
      'vector float[2](1, 2.5)[1]': 2.5,
      '(1, 2)._1 /* 3 */ + 4 // 5': 6,
      "('1', '\"', \"2\")": ['1', '"', '2'],
      'int x = 0; case (2) { 1 -> { x = 5; } 2 -> { x = 6; } } x': 6,
      'int n = 0; for (int i = 0; i < 3; i++) n += 2; n': 6,
    };
    for (const [code, value] of Object.entries(values))
      assert.deepEqual(await rv.query(code), value, code);
  },

  async 'lets eval define things, and still rejects a syntax error'(rv) {
    for (const code of [
      '\\: thrice (int; int x) { x * 3; }',
      '// a\nrequire math_util',
      'Tau := 6',
    ])
      assert.equal(await rv.eval(code), null, code);
    assert.equal(await rv.query('thrice(Tau)'), 18);
    for (const code of [
      '\\: broken (int;) { 1 * ; }',
      '\\: open (int;) { 1;',
      'require nosuch',
      'use io; "a',
    ])
      await assert.rejects(rv.eval(code), { code: /^ERR_STEVE_(REMOTE|EMPTY)$/ }, code);
  },
});
