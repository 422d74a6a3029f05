'use strict';
// The prompt at a terminal, and with stand-ins for RV. test/scenarios/prompt.test.js has its Mu.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { stripVTControlCharacters } = require('node:util');
const { replay } = require('steve-parse/bridge');
const { mockSteve } = require('../support/mock-steve');
const processes = require('../support/processes');

const { COMMAND, afterTest, runCommand, scratchFolder, start, startCommand, until } = processes;

const query = (code) => ({ query: `use extra_commands; ${code}` });

async function atTerminal() {
  const server = await replay();
  afterTest(() => server.close());
  const home = scratchFolder();
  const script =
    'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';
  const env = { ...server.env, HOME: home, TERM: 'xterm' };
  const child = start('python3', ['-c', script, process.execPath, COMMAND, 'repl'], { env });
  const exited = once(child, 'exit');
  let screen = '';
  child.stdout.on('data', (text) => (screen += text));

  /** Types, and waits until the text has come since. */
  async function type(keys, shown) {
    screen = '';
    child.stdin.write(keys);
    await until(() => stripVTControlCharacters(screen).includes(shown));
  }
  await type('', 'steve> ');
  return { server, home, child, exited, type, screen: () => screen };
}

describe('the prompt at a terminal', () => {
  before(function () {
    if (processes.WINDOWS) this.skip(); // it has no pty
  });

  it('shows values, survives mistakes, and keeps its history', async () => {
    const { server, home, exited, type, screen } = await atTerminal();
    server.stub(query('f(\n1)'), [NaN, '\x1b]0;title\x07']);
    await type('f(\r', '... ');
    await type('1)\r', String.raw`[ NaN, '\x1B]0;title\x07' ]`);
    assert.ok(!screen().includes('\x1b]'));
    await type('.nope\r', 'There is no .nope');
    await type('.exit\r', '');
    assert.deepEqual(await exited, [0, null]);
    const history = fs.readFileSync(path.join(home, '.steve_parse_history'), 'utf8');
    assert.equal(history, 'f(\n1)\n.nope\n.exit\n');
  });

  it('completes commands, constants, members and its own commands', async () => {
    const { server, type } = await atTerminal();
    const modules = {
      commands: { functions: { setFrame: [] }, constants: { PlayOnce: 1 } },
      extra_commands: { functions: { uiName: [] }, constants: {} },
      math: { functions: { sqrt: [] }, constants: {} },
    };
    for (const [name, members] of Object.entries(modules)) {
      server.stub({ describeModule: name }, members);
    }
    const words = {
      'f(setF': 'rame',
      Pl: 'ayOnce',
      ui: 'Name',
      'math.sq': 'rt',
      '.uns': 'ubscribe',
    };
    for (const [start, rest] of Object.entries(words)) {
      await type(start, start);
      await type('\t', rest);
      await type('\x03', 'steve> ');
    }
  });

  it('takes Ctrl+C to drop an entry, then to stop waiting, then to leave', async () => {
    const { server, exited, type } = await atTerminal();
    server.stub(query('slow()'), () => new Promise(() => {}));
    await type('f(\r', '... ');
    await type('\x03', 'steve> ');
    await type('slow()\r', 'slow()');
    await until(() => server.requests.length === 1);
    await type('\x03', 'ERR_STEVE_ABORTED');
    await type('\x03', '');
    assert.deepEqual(await exited, [0, null]);
  });

  it('shows events above what is being typed, until .unsubscribe', async () => {
    const { server, type, screen } = await atTerminal();
    await type('.subscribe a /^b/\r', '\nsteve> ');
    await type('half', 'half');
    server.emit('b1', 'first');
    await type('', "'first', details: {} }\r\nsteve> half");
    await type('\x03.unsubscribe /^b/\r', '\nsteve> ');
    server.emit('b2', 'second');
    server.emit('a', 'third');
    await type('', 'third');
    assert.doesNotMatch(screen(), /second/);
    await type('.unsubscribe\r', '\nsteve> ');
    await type('.unsubscribe a\r', 'not subscribed to a');
  });

  it('ends with 1 when RV goes', async () => {
    const { server, exited } = await atTerminal();
    await server.close();
    assert.deepEqual(await exited, [1, null]);
  });
});

describe('the prompt on a pipe', () => {
  it('drives any Steve with .eval, records that, and replays it', async () => {
    const steve = await mockSteve();
    const file = path.join(scratchFolder(), 'session.jsonl');
    const input = '.eval (1.0, "a")\n\n.eval ERROR: no\n\n.eval A {nan}\n';
    const expected = {
      stdout: '[1.0,"a"]\n{"$type":"A","$values":[{"$float":"NaN"}]}\n',
      stderr: 'steve-parse: ERR_STEVE_REMOTE: ERROR: no\n',
      status: 1,
    };
    const args = ['repl', '--connect', `${steve.port}`, '--record', file];
    assert.deepEqual(await runCommand(args, { input }), expected);
    assert.ok(steve.saw('MESSAGE DISCONNECT'));
    const { address } = await startCommand(['replay', file]);
    assert.deepEqual(await runCommand(['repl', '--connect', address], { input }), expected);
  });
});
