'use strict';
// Runs the examples in the docs. A line that ends in `// → VALUE` is an assertion.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { COMMAND, ROOT, afterTest, run, runNode } = require('../support/processes');
const { brokerFor } = require('../support/rpc-client');
const { openSteve } = require('../support/steve');

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const PAGES = [
  'README.md',
  ...fs
    .readdirSync(path.join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Only an example that reaches for RV has a recording. */
async function steveFor(name, code) {
  if (!/connect\(\)|Client\(/.test(code)) return {};
  const steve = await openSteve(name);
  afterTest(steve.close);
  return steve;
}

const RUNNERS = {
  async js(code, steve) {
    const checked = code.replace(/^( *)(.*); \/\/ → (.*)$/gm, '$1assert.deepEqual($2, $3);');
    assert.notEqual(checked, code);
    const script = `const assert = require('node:assert/strict'); (async () => { ${checked} })()`;
    const { stderr, status } = await runNode(['-e', script], steve);
    assert.deepEqual([stderr, status], ['', 0]);
  },

  async python(code, steve) {
    const { address } = await brokerFor(steve);
    const args = ['-B', '-c', code.replace('127.0.0.1:45125', address)];
    const { stderr, status } = await run('python3', args, { cwd: path.join(ROOT, 'clients') });
    assert.deepEqual([stderr, status], ['', 0]);
  },

  async console(session) {
    for (const [, command, output] of session.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)) {
      const script = `${command.replace('steve-parse', '"$0" "$1"')} 2>&1`;
      assert.equal((await run('sh', ['-c', script, process.execPath, COMMAND])).stdout, output);
    }
  },
};

describe('the docs', () => {
  for (const page of PAGES) {
    [...read(page).matchAll(/^```(js|python|console)\n([^]*?)^```/gm)].forEach(
      ([, language, code], i) => {
        const name = `docs-${path.basename(page, '.md')}-${i + 1}`;
        it(`${page}, example ${i + 1}`, async () =>
          RUNNERS[language](code, await steveFor(name, code)));
      },
    );
  }

  it('link only to files that exist', () => {
    for (const page of PAGES) {
      for (const [, target] of read(page).matchAll(/\]\((?!http)([^)# ]+)(#\S*)?\)/g)) {
        assert.ok(fs.existsSync(path.join(ROOT, path.dirname(page), target)), `${page}: ${target}`);
      }
    }
  });

  it('list every error code', () => {
    const codes = (text) => [...new Set(text.match(/ERR_STEVE_[A-Z]+/g))].sort();
    const sources = fs
      .readdirSync(path.join(ROOT, 'lib'), { recursive: true })
      .filter((name) => name.endsWith('.js'));
    const used = codes(sources.map((name) => read(`lib/${name}`)).join());
    assert.deepEqual(codes(read('docs/errors.md').split('## Limits')[0]), used);
    assert.deepEqual(codes(read('types/index.d.ts')), used);
  });
});
