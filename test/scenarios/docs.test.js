'use strict';
// Runs the examples in the docs. A line that ends in `// → VALUE` is an assertion, and so is what a
// console block shows after a `$ ` command and its `> ` lines.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { connect } = require('steve-parse/bridge');
const { COMMAND, ROOT, afterTest, itOnPosix, run, runNode } = require('../support/processes');
const { openSteve } = require('../support/steve');

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const PAGES = [
  'README.md',
  ...fs
    .readdirSync(path.join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const REACHES_FOR_RV =
  /connect\(\)|Client(\.start)?\(|steve-parse (call|query|python|watch|repl)\b/;

/** Only an example that reaches for RV has a recording. */
async function steveFor(name, code) {
  if (!REACHES_FOR_RV.test(code)) return {};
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
    const env = { ...steve.env, PYTHONPATH: path.join(ROOT, 'clients') };
    const { stderr, status } = await run('python3', ['-B', '-c', code], { env });
    assert.deepEqual([stderr, status], ['', 0]);
  },

  async console(session, steve) {
    // A recording starts over whenever its last client has left.
    const staying = steve.port && (await connect({ port: steve.port }));
    if (staying) afterTest(() => staying.close());
    const commands = [...session.matchAll(/^\$ (.*\n(?:> .*\n)*)((?:[^$].*\n)*)/gm)];
    assert.notEqual(commands.length, 0);
    for (const [, command, output] of commands) {
      const typed = command.replaceAll(/^> /gm, '').replaceAll(/\bsteve-parse\b/g, '"$0" "$1"');
      const args = ['-c', `exec 2>&1; ${typed}`, process.execPath, COMMAND];
      assert.equal((await run('sh', args, { env: steve.env })).stdout, output);
    }
  },
};

describe('the docs', () => {
  for (const page of PAGES) {
    [...read(page).matchAll(/^```(js|python|console)\n([^]*?)^```/gm)].forEach(
      ([, language, code], i) => {
        const name = `docs-${path.basename(page, '.md')}-${i + 1}`;
        (language === 'console' ? itOnPosix : it)(`${page}, example ${i + 1}`, async () =>
          RUNNERS[language](code, await steveFor(name, code)),
        );
      },
    );
  }

  it('link only to files and headings that exist', () => {
    const anchorsOf = (page) =>
      [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
        heading
          .toLowerCase()
          .replaceAll(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const broken = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
      [...read(page).matchAll(/\]\((?!http)([^)# ]*)(?:#([^) ]*))?\)/g)]
        .filter(([, target, anchor]) => {
          const file = target ? path.join(path.dirname(page), target) : page;
          return (
            !fs.existsSync(path.join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor))
          );
        })
        .map(([link]) => `${page}: ${link}`),
    );
    assert.deepEqual(broken, []);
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
