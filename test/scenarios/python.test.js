'use strict';

const assert = require('node:assert/strict');
const { scenario } = require('../support/steve');

const failureOf = (promise) => promise.then(assert.fail, (error) => error);

scenario('python', {
  async 'gives the value of a closing expression, or null'(rv) {
    assert.equal(await rv.python('import math\nmath.floor(rv.commands.fps())'), 23);
    assert.equal(await rv.python('kept = 7'), null);
    assert.equal(await rv.python('# nothing'), null);
  },

  async 'keeps names, and takes code that is indented as a whole'(rv) {
    const code = `
      def add(n):
          return kept + n
      add(1)`;
    assert.equal(await rv.python(code), 8);
  },

  async 'carries values exactly, both ways'(rv) {
    const value = [1, NaN, -0, 2n ** 70n, 'a"\\\n\0é🎬', { a: null, b: [true] }];
    assert.deepEqual(await rv.python('value', { variables: { value } }), value);
    const floats = Array.from({ length: 70 }, (_, i) => (i + 0.5) / 3);
    assert.deepEqual(await rv.python('floats', { variables: { floats } }), floats);
    const kinds = await rv.python('[type(v).__name__ for v in (a, b, c[0], d[0])]', {
      variables: { a: 1, b: Buffer.from('x'), c: Array(100).fill(1), d: Float32Array.of(1) },
    });
    assert.deepEqual(kinds, ['int', 'bytes', 'int', 'float']);
  },

  async "rejects with the exception, at the code's own lines"(rv) {
    const error = await failureOf(rv.python('def f():\n    return 1 / 0\n\nf()'));
    assert.deepEqual(
      [error.code, error.message, error.exception.type, error.exception.message],
      [
        'ERR_STEVE_REMOTE',
        'ZeroDivisionError: division by zero',
        'ZeroDivisionError',
        'division by zero',
      ],
    );
    assert.match(
      error.exception.traceback,
      /line 4, in <module>\n +f\(\)[^]*line 2, in f\n +return 1/,
    );
    assert.doesNotMatch(error.exception.traceback, /steve/);
    assert.match((await failureOf(rv.python('\n  a = 1\n  b = ('))).message, /SyntaxError.*line 3/);
  },

  async 'says so when a value cannot be sent back'(rv) {
    await assert.rejects(rv.python('object()'), { message: /not JSON serializable/ });
    await assert.rejects(rv.python('a = []\na.append(a)\na'), { message: /Circular/ });
  },

  async 'runs as a script does, under the name __main__'(rv) {
    const script = `
      from __future__ import annotations
      import dataclasses
      @dataclasses.dataclass
      class Shot:
          start: int
      if __name__ == "__main__":
          start = Shot(1001).start
      start`;
    assert.equal(await rv.python(script), 1001);
  },

  async 'keeps the exceptions that led to a failure in its traceback'(rv) {
    const tracebackOf = async (raise) => {
      const error = await failureOf(rv.python(`try: 1 / 0\nexcept Exception as e: ${raise}`));
      return error.exception.traceback;
    };
    assert.match(
      await tracebackOf('raise KeyError() from e'),
      /line 1[^]*ZeroDivisionError[^]*direct cause[^]*line 2[^]*KeyError\n$/,
    );
    assert.match(await tracebackOf('raise KeyError()'), /ZeroDivisionError[^]*During handling/);
    assert.doesNotMatch(await tracebackOf('raise KeyError() from None'), /ZeroDivisionError/);
  },

  async 'gives the items of any collection, finite or not'(rv) {
    const code = `
      import collections, math
      shot = {"NaN \\" Infinity": math.nan}
      shot.keys(), shot.values(), shot.items(), {-math.inf}, collections.deque([1])`;
    const key = 'NaN " Infinity';
    assert.deepEqual(await rv.python(code), [[key], [NaN], [[key, NaN]], [-Infinity], [1]]);
  },

  async 'takes no object of the user for a stand-in'(rv) {
    const own = [
      { $float: 'NaN' },
      { $base64: 'not base64' },
      { $packed: 'int8', $base64: 'AA==' },
      { $type: 'int', $value: 1 },
      { $$float: { $value: '{"$float":"NaN"}' }, '"$float': 1 },
    ];
    const [keys, back] = await rv.python('[list(each) for each in own], [own, float("nan")]', {
      variables: { own },
    });
    assert.deepEqual(keys, own.map(Object.keys));
    assert.deepEqual(back, [own, NaN]);
    assert.deepEqual(await rv.python('{"$value": 1}'), { $value: 1 });
  },

  async 'does not let the code end RV'(rv) {
    await assert.rejects(rv.python('raise SystemExit(3)'), { message: 'SystemExit: 3' });
    assert.equal(await rv.python('1 + 1'), 2);
  },

  async 'captures what is printed, before a failure too'(rv) {
    const capture = { capture: true };
    assert.deepEqual(await rv.python('print("a")\n5', capture), { value: 5, output: 'a\n' });
    assert.equal((await failureOf(rv.python('print("b")\n1 / 0', capture))).output, 'b\n');
  },
});
