'use strict';

const assert = require('node:assert/strict');
const path = require('node:path');
const { echo, mockSteve } = require('../support/mock-steve');
const { ROOT, run, scratchFolder, startCommand } = require('../support/processes');

const PYTHON = process.env.PYTHON_FOR_CLIENT ?? 'python3';

/** Runs a body with `steve` connected to a broker in a process of its own, and gives what it prints. */
async function python(body, { answer, listen = '127.0.0.1:0', env } = {}) {
  const steve = await mockSteve(answer && ((text, event) => answer(text, event, steve)));
  const { address } = await startCommand(
    ['broker', '--connect', `${steve.port}`, '--listen', listen],
    { env },
  );
  const script = `
import queue, sys
from concurrent.futures import ThreadPoolExecutor
from steve_client import SteveClient, SteveError, Typed
def failure(call):
    try:
        call()
    except SteveError as error:
        return error.code, error.reply
with SteveClient(sys.argv[1]) as steve:${body}`;
  const options = { cwd: path.join(ROOT, 'clients'), env: { ...env, LD_PRELOAD: '' } };
  const { stdout, stderr } = await run(
    PYTHON,
    ['-B', '-Xutf8', '-Werror', '-c', script, address],
    options,
  );
  assert.equal(stderr, '');
  return stdout.trim().split('\n');
}

describe('the Python client', () => {
  it('returns live values', async () => {
    const lines = await python(`
    print(steve.eval('(24.0, 24, 1e+06.0, 9223372036854775807, nan, -inf.0, nil, "é😀", A {true})'))
    print(steve.send("note", "a  b"), steve.ping(), steve.send_data("load", b"\\0"))`);
    const values = "24.0, 24, 1000000.0, 9223372036854775807, nan, -inf, None, 'é😀'";
    assert.deepEqual(lines, [`[${values}, {'$type': 'A', '$values': [True]}]`, 'a  b None None']);
  });

  it('keeps the types of arguments', async () => {
    let sent;
    const answer = (text) => ((sent = text), '=1.0');
    const body = `
    print(steve.call("f", 24.0, 2**63 - 1, float("inf"), Typed([], "string[]"), None))`;
    assert.deepEqual(await python(body, { answer }), ['1.0']);
    assert.equal(
      sent,
      '{"call":"f","args":[{"$type":"float","$value":24},9223372036854775807,{"$float":"Infinity"},{"$type":"string[]","$value":[]},null]}',
    );
  });

  it('raises exceptions', async () => {
    const answer = (text) => (text.startsWith('hang') ? undefined : echo(text));
    const body = `
    print(failure(lambda: steve.eval("ERROR: no")))
    print(failure(lambda: steve.eval("hang", timeout=0.05)))
    print(failure(lambda: steve.eval("x" * 17_000_000)))
    print(failure(steve.ping))`;
    assert.deepEqual(await python(body, { answer }), [
      "('ERR_STEVE_REMOTE', 'ERROR: no')",
      "('ERR_STEVE_TIMEOUT', None)",
      "('ERR_STEVE_LIMIT', None)",
      "('ERR_STEVE_LIMIT', None)",
    ]);
  });

  it('calls listeners, which may make requests', async () => {
    const answer = (text, event, steve) => {
      if (event === 'fire') steve.send('MESSAGE', `EVENT tick * ${text}`);
      return echo(text);
    };
    const body = `
    heard = queue.Queue()
    unsubscribe = steve.subscribe("tick", lambda text: heard.put(steve.eval(text)))
    steve.send("fire", "[1]")
    print(heard.get(timeout=10))
    unsubscribe()
    steve.send("fire", "[2]")
    print(heard.empty())`;
    assert.deepEqual(await python(body, { answer }), ['[1]', 'True']);
  });

  it('serves many threads, over a Unix socket and with a token', async () => {
    const body = `
    with ThreadPoolExecutor(8) as pool:
        print(list(pool.map(lambda i: steve.eval(str(i)), range(500))) == list(range(500)))
    print(failure(lambda: SteveClient(sys.argv[1], token="wrong")))
    print(failure(lambda: SteveClient(sys.argv[1] + ".missing")))`;
    const options = {
      listen: path.join(scratchFolder(), 'broker'),
      env: { STEVE_PARSE_TOKEN: 'secret' },
    };
    assert.deepEqual(await python(body, options), [
      'True',
      "('ERR_STEVE_AUTH', None)",
      "('ERR_STEVE_CONNECT', None)",
    ]);
  });
});
