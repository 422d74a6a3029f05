'use strict';
// Installs the package outside the checkout, as a user would. The git URL has the committed HEAD.
// OTHER_NODE names a second Node executable to try it with.

const assert = require('node:assert/strict');
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const ROOT = path.join(__dirname, '..', '..');
const NODES = [process.execPath, process.env.OTHER_NODE].filter(Boolean);

const run = (cwd, program, args, options) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe', ...options });

describe('installing', () => {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-install-'));
  after(() => fs.rmSync(scratch, { recursive: true }));

  function project(name, installArgs, options) {
    const folder = path.join(scratch, name);
    fs.mkdirSync(folder);
    fs.writeFileSync(path.join(folder, 'package.json'), '{}');
    run(folder, 'npm', ['install', ...installArgs], options);
    return folder;
  }

  function checkUse(folder) {
    const print = 'console.log(parse("float[] {1.5}"), typeof connect, typeof createBroker)';
    const modules = {
      parse: 'steve-parse',
      connect: 'steve-parse/bridge',
      createBroker: 'steve-parse/broker',
    };
    const script = (line) => `${Object.entries(modules).map(line).join(';')}; ${print}`;
    for (const node of NODES) {
      const required = script(([name, from]) => `const { ${name} } = require('${from}')`);
      const imported = script(([name, from]) => `import { ${name} } from '${from}'`);
      for (const args of [
        ['-e', required],
        ['--input-type=module', '-e', imported],
      ]) {
        assert.equal(run(folder, node, args), '[ 1.5 ] function function\n');
      }
      assert.equal(
        run(folder, node, ['node_modules/.bin/steve-parse'], { input: '(1, nil)' }),
        '[1,null]\n',
      );
      assert.match(run(folder, node, ['node_modules/steve-parse/examples/tour.js']), /cutOut: 144/);
    }
    fs.copyFileSync(path.join(__dirname, 'consumer.mts'), path.join(folder, 'consumer.mts'));
    run(folder, path.join(ROOT, 'node_modules/.bin/tsc'), [
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      'consumer.mts',
    ]);
    assert.ok(
      fs.existsSync(path.join(folder, 'node_modules/steve-parse/clients/steve_client/py.typed')),
    );
  }

  it('a small tarball needs no scripts, and says what to do without its binary', () => {
    const [{ filename, size }] = JSON.parse(
      run(ROOT, 'npm', ['pack', '--json', '--pack-destination', scratch]),
    );
    assert.ok(size < 700_000, `${size} bytes`);
    const folder = project('tarball', ['--ignore-scripts', path.join(scratch, filename)]);
    checkUse(folder);

    fs.rmSync(path.join(folder, 'node_modules/steve-parse/prebuilds'), { recursive: true });
    for (const args of [['-e', "require('steve-parse')"], ['node_modules/.bin/steve-parse']]) {
      const { stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
      assert.match(stderr, /npm rebuild steve-parse/);
    }
    run(folder, 'npm', ['rebuild', 'steve-parse']);
    checkUse(folder);
  });

  it('a git URL builds from source without flex or bison', () => {
    const broken = path.join(scratch, 'broken-tools');
    fs.mkdirSync(broken);
    for (const tool of ['flex', 'lex', 'bison', 'yacc'])
      fs.symlinkSync('/bin/false', path.join(broken, tool));
    const env = { ...process.env, PATH: `${broken}${path.delimiter}${process.env.PATH}` };
    checkUse(project('git', [`git+file://${ROOT}`], { env }));
  });
});
