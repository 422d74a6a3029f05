'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { mockSteve } = require('../support/mock-steve');
const { ROOT, SANITIZED, run, startCommand } = require('../support/processes');
const { PYTHON, itPassesPytest } = require('../support/pytest');

const WRITTEN_FOR_0_1_0 = `
import sys
from steve_client import SteveClient, SteveError, Typed

with SteveClient(sys.argv[1], token="secret") as rv:
    print(rv.eval("(24.0, 9223372036854775807, nan)", timeout=10), rv.send("note", "a  b"))
    print(rv.send_data("load", b"\\0"), rv.ping(), Typed([], "string[]").type)
    try:
        rv.eval("ERROR: no")
    except SteveError as error:
        print(error.code, error.reply)`;

describe('the Python client', () => {
  it('runs a program that was written for 0.1.0, from PYTHONPATH', async () => {
    const { port } = await mockSteve();
    const flags = ['broker', '--connect', `${port}`, '--listen', '127.0.0.1:0'];
    const { address } = await startCommand(flags, { env: { STEVE_PARSE_TOKEN: 'secret' } });
    const env = { PYTHONPATH: path.join(ROOT, 'clients'), LD_PRELOAD: '' };
    const args = ['-B', '-Werror', '-c', WRITTEN_FOR_0_1_0, address];
    assert.deepEqual(await run(PYTHON, args, { env }), {
      stdout:
        '[24.0, 9223372036854775807, nan] a  b\nNone None string[]\nERR_STEVE_REMOTE ERROR: no\n',
      stderr: '',
      status: 0,
    });
  });

  // Python does not run under the sanitizers, and the brokers that it starts would need them.
  if (SANITIZED) return;
  for (const folder of ['test/clients', 'examples']) {
    for (const name of fs.readdirSync(path.join(ROOT, folder))) {
      if (/^test_.*\.py$/.test(name)) itPassesPytest(`${folder}/${name}`, [`${folder}/${name}`]);
    }
  }
});
