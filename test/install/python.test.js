'use strict';
// Installs the Python package outside the checkout, as a user would. The git URL has the committed
// HEAD. It builds with the setuptools that PYTHON_FOR_CLIENT has, and so needs no package index.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { mockSteve } = require('../support/mock-steve');
const { COMMAND, ROOT, run, scratchFolder } = require('../support/processes');
const { PYTHON } = require('../support/pytest');

const OFFLINE = ['--quiet', '--no-index', '--no-build-isolation', '--no-cache-dir'];

async function succeed(program, args, options) {
  const { stdout, stderr, status } = await run(program, args, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** Gives the Python of a new environment that has this package, and nothing else. */
async function install(folder, what) {
  const python = path.join(folder, 'venv', 'bin', 'python');
  await succeed(PYTHON, ['-m', 'venv', '--without-pip', path.join(folder, 'venv')]);
  const site = await succeed(python, ['-c', 'import site; print(site.getsitepackages()[0])']);
  await succeed(PYTHON, ['-m', 'pip', 'install', ...OFFLINE, '--target', site.trim(), what]);
  return python;
}

async function checkUse(cwd, python) {
  const { port } = await mockSteve();
  const tool = `
import asyncio, steve_client
async def main() -> None:
    async with steve_client.AsyncSteveClient.start(${port}) as rv:
        print(await rv.eval("(24.0, nil)"), rv.commands.PlayOnce)
        if rv.player_pid:
            await rv.commands.setFrme("ten")
asyncio.run(main())`;
  fs.writeFileSync(path.join(cwd, 'tool.py'), tool);
  fs.symlinkSync(COMMAND, path.join(cwd, 'steve-parse'));
  const env = { PATH: [cwd, process.env.PATH].join(path.delimiter), PYTHONPATH: '' };
  assert.equal(await succeed(python, ['-Werror', 'tool.py'], { cwd, env }), '[24.0, None] 1\n');

  const check = ['-m', 'mypy', '--strict', '--python-executable', python, 'tool.py'];
  const { stdout } = await run(PYTHON, check, { cwd, env });
  assert.match(stdout, /^tool.py:7: error: .* no attribute "setFrme".*\nFound 1 error/);
}

describe('installing the Python package', () => {
  it('from a wheel, built from what npm ships', async () => {
    const folder = scratchFolder();
    const listing = await succeed('npm', ['pack', '--dry-run', '--json', '--ignore-scripts']);
    for (const { path: file } of JSON.parse(listing)[0].files) {
      if (file.startsWith('clients/')) fs.cpSync(path.join(ROOT, file), path.join(folder, file));
    }
    await succeed(PYTHON, ['-m', 'pip', 'wheel', ...OFFLINE, './clients'], { cwd: folder });
    const wheel = fs.readdirSync(folder).find((name) => name.endsWith('-py3-none-any.whl'));
    await checkUse(folder, await install(folder, path.join(folder, wheel)));
  });

  it('from a git URL', async () => {
    const folder = scratchFolder();
    await checkUse(folder, await install(folder, `git+file://${ROOT}#subdirectory=clients`));
  });
});
