'use strict';
// The commands that stand in for rvpush. A test's commands share one recording.

const assert = require('node:assert/strict');
const { runCommand } = require('../support/processes');
const { scenario } = require('../support/steve');

/** @param {[args: string[], stdout: string, input?: string][]} cases */
async function printEach({ env }, cases) {
  for (const [args, stdout, input] of cases) {
    const expected = { stdout: `${stdout}\n`, stderr: '', status: 0 };
    assert.deepEqual(await runCommand(args, { env, input }), expected, args.join(' '));
  }
}

async function failEach({ env }, cases) {
  for (const [args, cause, input] of cases) {
    const { stdout, stderr, status } = await runCommand(args, { env, input });
    assert.deepEqual([stdout, status], ['', 1], args.join(' '));
    assert.match(stderr, cause);
  }
}

const CLIP = 'solid,blue=1,start=1,end=12,width=16,height=16.movieproc';

scenario('shell', {
  'call reads its arguments by the signature': (_, steve) =>
    printEach(steve, [
      [['call', 'setFrame', '12'], 'null'],
      [['call', 'frame'], '12'],
      [['call', 'setInc', '-1'], 'null'],
      [['call', 'inc'], '-1'],
      [['call', 'setPlayMode', 'PlayOnce'], 'null'],
      [['call', 'playMode'], '1'],
      [['call', 'setUIName', 'defaultStack', '12'], 'null'],
      [['call', 'uiName', 'defaultStack'], '"12"'],
    ]),

  'call takes arrays, unions and overloads': (_, steve) =>
    printEach(steve, [
      [['call', 'setFloatProperty', '#RVColor.color.gamma', '[1, 0.5, 2]', 'true'], 'null'],
      [['call', 'getFloatProperty', '#RVColor.color.gamma'], '[1.0,0.5,2.0]'],
      [['call', 'writeSetting', 'shell', 'size', '[1, 2.5]'], 'null'],
      [
        ['call', 'readSetting', 'shell', 'size', '[0.0]'],
        '{"$type":"SettingsValue.FloatArray","$values":[[1.0,2.5]]}',
      ],
      [['call', 'addSourceVerbose', CLIP, '--raw'], 'sourceGroup000002_source'],
      [['call', 'addSource', CLIP, 'a tag'], 'null'],
      [['call', '--json', 'nodeType', '"defaultStack"'], '"RVStackGroup"'],
    ]),

  'query and python keep floats, large integers and NaN': (_, steve) =>
    printEach(steve, [
      [
        ['query', '(24.0, int64.max, math.sqrt(-1.0))'],
        '[24.0,9223372036854775807,{"$float":"NaN"}]',
      ],
      [
        ['python', '24.0, 2**70, float("-inf")'],
        '[24.0,1180591620717411303424,{"$float":"-Infinity"}]',
      ],
      [['query', '--pretty', '("a", 1)'], '[\n  "a",\n  1\n]'],
    ]),

  'code comes from a pipe, and values as data': (_, steve) =>
    printEach(steve, [
      [['query'], '3', '\ufefflet n = 1;\r\nn + 2\r\n'],
      [['python', '-'], '6', 'def f(x):\n    return 2 * x\nf(3)\n'],
      [
        ['query', '(s, 1 / x)', '--var', 's="); quit(', '--var-json', 'x=2.0'],
        '["\\"); quit(",0.5]',
      ],
      [['python', 's, x', '--var', 's=a=b', '--var-json', 'x={"a":[1.0]}'], '["a=b",{"a":[1.0]}]'],
    ]),

  async 'python shows what it printed, and a traceback'(_, { env }) {
    assert.deepEqual(await runCommand(['python', 'print("é")\n{"output": 1}'], { env }), {
      stdout: '{"output":1}\n',
      stderr: 'é\n',
      status: 0,
    });
    await failEach({ env }, [
      [['python', 'print("so far")\n1 / 0'], /^so far\nTraceback[^]*line 2[^]*ZeroDivisionError/],
    ]);
  },

  'every failure exits with 1, and says why': (_, steve) =>
    failEach(steve, [
      [
        ['call', 'setFrame', 'ten'],
        /setFrame\(int frame\): frame must be a whole number, not "ten"/,
      ],
      [['call', 'setFrame', '10.5'], /not 10\.5/],
      [['call', 'setFrame'], /frame is missing/],
      [['call', 'setFrame', '1', '2'], /at most 1 argument/],
      [['call', 'setFrme', '1'], /Did you mean setFrame\?/],
      [['call', 'no such'], /not a valid name/],
      [['call', 'addSources', 'a.mov', 'b.mov'], /fileNames must be an array/],
      [['call', '--json', 'setFrame', 'ten'], /Argument 1 is not JSON/],
      [['query', 'nodeType("nothing")'], /"nothing" is not a node/],
      [['query', 'frame('], /brackets/],
      [['query', '-'], /ERR_STEVE_EMPTY/, ''],
      [['python'], /not UTF-8/, Buffer.from('\ufeff1', 'utf16le')],
    ]),

  async 'describe shows the signature'(rv, steve) {
    await rv.eval('\\: shell_half (float; float x) { x / 2; }');
    await printEach(steve, [[['describe', 'shell_half'], 'float shell_half(float x)']]);
  },
});
