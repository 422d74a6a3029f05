'use strict';
// The released package in each runtime, and in bundled programs, as docs/install.md has them.
// OTHER_NODE, BUN and DENO name executables other than those on the PATH.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { inject } = require('postject');
const { mockSteve } = require('../support/mock-steve');
const { run, scratchFolder, until } = require('../support/processes');
const { PACKAGE, PROJECT, ROOT, output } = require('./tarball');

const { OTHER_NODE = 'node', BUN = 'bun', DENO = 'deno' } = process.env;

const PROGRAM = `
const { parse } = require('steve-parse');
const { connect } = require('steve-parse/bridge');
connect({ port: Number(process.env.PORT) }).then(async (rv) => {
  console.log(JSON.stringify([parse('float[] {1.5}'), await rv.eval('(24.0, nil)')]));
  await rv.close();
});`;

const FROM_BESIDE_THE_EXECUTABLE = `require = require('node:module').createRequire(process.execPath);`;

function write(name, text) {
  fs.writeFileSync(path.join(PROJECT, name), text);
  return name;
}

async function assertWorks(program, args, cwd = PROJECT) {
  const steve = await mockSteve();
  const env = { PORT: steve.port, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  const result = await run(program, args, { cwd, env });
  assert.deepEqual(result, { stdout: '[[1.5],[24,null]]\n', stderr: '', status: 0 });
  await until(() => steve.saw('MESSAGE DISCONNECT'));
}

describe('the tarball', () => {
  it('installs with no compiler, and builds nothing', () => {
    assert.equal(fs.existsSync(path.join(PACKAGE, 'build')), false);
    assert.equal(output('node_modules/.bin/steve-parse', [], { input: '(1, nil)' }), '[1,null]\n');
    assert.match(output('node', [path.join(PACKAGE, 'examples/tour.js')]), /cutOut: 144/);
  });

  it('holds every file that runs or builds', () => {
    const folders = ['bin', 'clients', 'examples', 'lib', 'src', 'types'];
    const files = output('git', ['ls-files', ...folders], { cwd: ROOT }).split('\n');
    assert.deepEqual(
      files.filter((file) => !fs.existsSync(path.join(PACKAGE, file))),
      [],
    );
  });

  it('has one version for Node and Python', () => {
    const { version } = require(path.join(PACKAGE, 'package.json'));
    const python = fs.readFileSync(path.join(PACKAGE, 'clients/pyproject.toml'), 'utf8');
    assert.equal(/^version = "(.+)"/m.exec(python)[1], version);
  });

  for (const [name, program, ...args] of [
    ['this Node', process.execPath],
    ['the other Node', OTHER_NODE],
    ['Bun', BUN],
    ['Deno', DENO, 'run', '--allow-all'],
  ]) {
    it(`parses and drives Steve on ${name}`, async () => {
      await assertWorks(program, [...args, write('tool.cjs', PROGRAM)]);
    });
  }
});

describe('a bundled program', () => {
  const bundle = (...flags) =>
    output(BUN, ['build', write('tool.cjs', PROGRAM), '--target=node', '--format=cjs', ...flags]);

  it('works with the package external', async () => {
    await assertWorks(process.execPath, [write('bundle.cjs', bundle('--external=steve-parse'))]);
  });

  it('is told to make it external', async () => {
    // Bun writes this machine's __dirname into a bundle, so it is run where that does not exist.
    const moved = bundle().replaceAll(PACKAGE, scratchFolder());
    const { stderr } = await run(process.execPath, [write('whole.cjs', moved)], { cwd: PROJECT });
    assert.match(stderr, /mark steve-parse as external/);
  });

  it("works as Node's single executable, with the package beside it", async () => {
    const main = write('single.cjs', FROM_BESIDE_THE_EXECUTABLE + PROGRAM);
    const config = { main, output: 'sea.blob', disableExperimentalSEAWarning: true };
    output('node', ['--experimental-sea-config', write('sea.json', JSON.stringify(config))]);
    const tool = path.join(PROJECT, 'node-tool');
    fs.copyFileSync(process.execPath, tool);
    await inject(tool, 'NODE_SEA_BLOB', fs.readFileSync(path.join(PROJECT, 'sea.blob')), {
      sentinelFuse: 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2',
    });
    await assertWorks(tool, [], scratchFolder());
  });

  it("works as Bun's single executable, with the package beside it", async () => {
    const main = write('single.cjs', FROM_BESIDE_THE_EXECUTABLE + PROGRAM);
    output(BUN, [
      'build',
      main,
      '--compile',
      '--compile-autoload-package-json',
      '--outfile=bun-tool',
    ]);
    await assertWorks(path.join(PROJECT, 'bun-tool'), [], scratchFolder());
  });
});
