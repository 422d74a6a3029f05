'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const { text: readAll } = require('node:stream/consumers');
const { version } = require('../../package.json');
const { COMMAND, itOnPosix, run, runCommand, scratchFile, start } = require('../support/processes');

describe('steve-parse', () => {
  const successes = [
    [[], '(24.0, 9223372036854775807)\n', '[24.0,9223372036854775807]\n'],
    [['-'], 'void', 'null\n'],
    [['--lines', '--keep-going'], '1\n2', '1\n2\n'],
    [['--pretty'], '{a: [24.0], b: "x"}', '{\n  "a": [24.0],\n  "b": "x"\n}\n'],
    [['--lines'], '\ufeffint => 1\r\n\r\nnil\r\ufeff"é"', '1\nnull\n"é"\n'],
    [['--lines', '--pretty'], '1\n[2]\n["a"]\n', '1\n[2]\n[\n  "a"\n]\n'],
    [['--dialect', 'steve'], '"C:\\temp"', '"C:\\\\temp"\n'],
    [['--partial'], 'int[] {1, ...truncated...}', '[1]\n'],
    [['check'], '(1, 2)', ''],
    [['check', '--lines'], '1\n2\n', ''],
    [['format', '--indent', '1'], '["a",', '[\n "a",\n'],
    [['tokens'], '{"a": @', '["{","\\"a\\"",":","@"]\n'],
    [['--version'], '', `${version}\n`],
  ];
  for (const [args, input, stdout] of successes) {
    it(`${args.join(' ')} reads ${JSON.stringify(input)}`, async () => {
      assert.deepEqual(await runCommand(args, { input }), { stdout, stderr: '', status: 0 });
    });
  }

  it('names fields with --structs', async () => {
    const { stdout } = await runCommand(['--structs', scratchFile('{"A": ["x"]}'), '--lines'], {
      input: 'A {1}\nA {2}',
    });
    assert.equal(stdout, '{"$type":"A","x":1}\n{"$type":"A","x":2}\n');
  });

  it('shows the place of an error, and goes on to the next file', async () => {
    const [bad, good] = [scratchFile('[1,\n 2 3]'), scratchFile('4')];
    const { stdout, stderr, status } = await runCommand([bad, `${bad}.missing`, good]);
    assert.deepEqual([stdout, status], ['4\n', 1]);
    assert.ok(
      stderr.startsWith(
        `${bad}:2:4: ERR_STEVE_SYNTAX: Parse error on line 2:\n[1, 2 3]\n------^\n`,
      ),
    );
    assert.match(stderr, /missing: error: ENOENT[^\n]*\n$/);
  });

  it('prints the lines before a bad one, and its line in the stream', async () => {
    for (const bad of [Buffer.from('[1 2]'), Buffer.from('"\xff"', 'latin1')]) {
      const input = Buffer.concat([
        Buffer.from('[1]\r\n'.repeat(100_000)),
        bad,
        Buffer.from('\n1'),
      ]);
      const { stdout, stderr, status } = await runCommand(['--lines'], { input });
      assert.deepEqual([stdout, status], ['[1]\n'.repeat(100_000), 1]);
      assert.match(stderr, /^<stdin>:100001:\d: /);
    }
  });

  it('suggests --lines for several replies only', async () => {
    assert.match((await runCommand([], { input: '\nint => 1\nint => 2\n' })).stderr, /--lines/);
    assert.doesNotMatch((await runCommand([], { input: '[1,\n2 3]' })).stderr, /--lines/);
  });

  it('reports each bad line with --keep-going, and fails at the end', async () => {
    const input = Buffer.from('1\n[1 2]\r\n"\xff"\n2\n"C:\\temp"\nERROR: no\n3', 'latin1');
    for (const [args, printed] of [
      [[], '1\n2\n3\n'],
      [['check'], ''],
    ]) {
      const { stdout, stderr, status } = await runCommand([...args, '--lines', '--keep-going'], {
        input,
      });
      assert.deepEqual([stdout, status], [printed, 1]);
      assert.deepEqual(stderr.match(/(?<=^<stdin>:)\d+:\d+: \w+/gm), [
        '2:4: ERR_STEVE_SYNTAX',
        '3:2: ERR_STEVE_ENCODING',
        '5:1: ERR_STEVE_AMBIGUOUS',
        '6:1: ERR_STEVE_REMOTE',
      ]);
    }
  });

  it('prints a hint once, after the message', async () => {
    const stderrOf = async (input, args = []) => (await runCommand(args, { input })).stderr;
    assert.match(await stderrOf('(1, True)'), /got 'WORD'\nhint: .*steve-parse python.*\n$/);
    assert.match(await stderrOf('{\n"a": 1\n}\n', ['--lines']), /\nhint: .*without --lines/);
    assert.equal((await stderrOf('rv> 1')).match(/console prompt/g).length, 1);
  });

  const readingCommands = [[], ['--lines'], ['--pretty'], ['check'], ['format'], ['tokens']];

  /** Runs the command from a shell script, where it is "$@". */
  const inShell = (script, args, options) =>
    run('sh', ['-c', script, 'sh', process.execPath, COMMAND, ...args], options);

  for (const args of readingCommands) {
    it(`${args.join(' ')} fails on empty input and on a directory`, async () => {
      for (const input of ['', '\ufeff \r\n']) {
        const { stdout, stderr, status } = await runCommand(args, { input });
        assert.deepEqual([stdout, status], ['', 1]);
        assert.match(stderr, /^<stdin>: ERR_STEVE_EMPTY/);
      }
      const folder = await runCommand([...args, __dirname]);
      assert.deepEqual([folder.stdout, folder.status], ['', 1]);
      assert.match(folder.stderr, /directory/);
    });

    itOnPosix(`${args.join(' ')} fails on a directory as its standard input`, async () => {
      const { stdout, stderr, status } = await inShell('"$@" < .', args);
      assert.deepEqual([stdout, status], ['', 1]);
      assert.match(stderr, /directory/);
    });
  }

  for (const args of [[], ['--lines'], ['format'], ['tokens'], ['--help']]) {
    itOnPosix(`${args.join(' ')} writes all of its output to a file, or fails`, async () => {
      const options = { input: `[${Array(20_000).fill(1)}]`, env: { OUT: scratchFile('') } };
      const cut = await inShell('ulimit -f 1; "$@" > "$OUT"', args, options);
      assert.equal(cut.status, 1);
      assert.match(cut.stderr, /EFBIG/);

      assert.equal((await inShell('"$@" > "$OUT"', args, options)).status, 0);
      const piped = await runCommand(args, options);
      assert.equal(fs.readFileSync(options.env.OUT, 'utf8'), piped.stdout);
      if (args[0] === 'tokens') assert.equal(JSON.parse(piped.stdout).join(''), options.input);
    });
  }

  it('exits with 2 for bad usage', async () => {
    const usages = [['--nope'], ['--dialect', 'x'], ['--structs', scratchFile('[]')], ['replay']];
    for (const args of usages) assert.equal((await runCommand(args)).status, 2, args.join(' '));
    assert.match((await runCommand(['--help'])).stdout, /--lines[^]*broker[^]*Exit status/);
  });

  it('leaves quietly when its pipe closes', async () => {
    const child = start(process.execPath, [COMMAND, '--lines', scratchFile('[1]\n'.repeat(3e6))]);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    assert.deepEqual(await Promise.all([readAll(child.stderr), once(child, 'exit')]), [
      '',
      [0, null],
    ]);
  });

  itOnPosix('colours only a terminal, and sends it no control codes from the input', async () => {
    const file = scratchFile('["\x1b]0;x\x07"');
    const onTerminal = async (args, env) => {
      const script = 'import pty, sys; pty.spawn(sys.argv[1:])';
      const options = { env: { TERM: 'xterm', NO_COLOR: '', ...env } };
      return (await run('python3', ['-c', script, process.execPath, COMMAND, ...args], options))
        .stdout;
    };
    const escapes = (text) => text.split('\x1b').length - 1;
    assert.equal(escapes(await onTerminal([file])), 2);
    assert.equal(escapes(await onTerminal([file], { NO_COLOR: '1' })), 0);
    assert.equal(escapes(await onTerminal(['format', file])), 0);
    assert.equal(escapes((await runCommand([file])).stderr), 0);
  });
});
