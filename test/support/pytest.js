'use strict';
// PYTHON_FOR_CLIENT names the Python that tests the client. It needs pytest, and may have mypy and numpy.

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const { run } = require('./processes');

const PYTHON = process.env.PYTHON_FOR_CLIENT ?? 'python3';

/** A Python that was asked for by name is never skipped. */
function itPassesPytest(title, args, moreEnv = () => ({})) {
  const hasPytest = () => spawnSync(PYTHON, ['-c', 'import pytest']).status === 0;
  if (!process.env.PYTHON_FOR_CLIENT && !hasPytest()) {
    it(`${title} (install pytest for python3, or set PYTHON_FOR_CLIENT)`);
    return;
  }
  it(title, async () => {
    const options = { env: { PYTHONDONTWRITEBYTECODE: '1', ...moreEnv() } };
    const { stdout, stderr, status } = await run(PYTHON, ['-m', 'pytest', '-q', ...args], options);
    assert.equal(status, 0, stdout + stderr);
  }).timeout(300_000);
}

module.exports = { PYTHON, itPassesPytest };
