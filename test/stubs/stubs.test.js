'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { ownStubs } = require('../../lib/stubs');
const { TAKE_NIL } = require('../../lib/stubs/api');
const { ROOT, run, runNode, scratchFolder } = require('../support/processes');

/** Compiles files strictly, in a project that has the package installed, but not Node's types. */
async function compile(files) {
  const cwd = scratchFolder();
  for (const name of ['package.json', 'types']) {
    const installed = path.join(cwd, 'node_modules', 'steve-parse', name);
    fs.cpSync(path.join(ROOT, name), installed, { recursive: true });
  }
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text);
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--skipDefaultLibCheck'];
  const tsc = require.resolve('typescript/bin/tsc');
  const { stdout, status } = await runNode([tsc, ...flags, ...Object.keys(files)], { cwd });
  assert.deepEqual([stdout, status], ['', 0]);
}

function examplesInDocs() {
  const page = fs.readFileSync(path.join(ROOT, 'docs', 'types.md'), 'utf8');
  const blocks = [...page.matchAll(/^```typescript\n([^]*?)^```/gm)];
  return Object.fromEntries(blocks.map(([, code], i) => [`example-${i}.mts`, code]));
}

const overload = (returns, ...parameters) => ({
  signature: 'void f(string end = "*/")',
  returns,
  parameters: parameters.map(([type, name, usual]) => ({ type, name, default: usual })),
});

/** A studio's own build, with names and help that are awkward in either language. */
const STUDIO = {
  modules: {
    commands: {
      constants: { PlayOnce: 1 },
      functions: {
        frame: [overload('string')],
        new: [overload('studio.Shot', ['int', 'in'], ['int', 'this'], ['int', 'self', '1'])],
        twins: [overload('studio.Mood', ['float', 'x'], ['float', 'x'], ['studio.Mood', 'from'])],
      },
      types: {
        'studio.Shot': { fields: { name: 'string', next: 'studio.Shot', ids: 'int64[]' } },
        'studio.Mood': { tags: { 'studio.Mood.None': 'void', 'studio.Mood.Some': '[int]' } },
      },
    },
    extra_commands: { constants: {}, functions: {}, types: {} },
  },
  help: { 'commands.frame': 'Reads */*.exr\r\nin """C:\\new\\"""\\' },
};

describe('the declarations', function () {
  this.timeout(120_000);

  it('type the commands, the errors and the listeners', () => {
    const names = fs.readdirSync(__dirname).filter((name) => name.endsWith('.mts'));
    const read = (name) => [name, fs.readFileSync(path.join(__dirname, name), 'utf8')];
    return compile(Object.fromEntries(names.map(read)));
  });

  it("give way to a user's own", () =>
    compile({
      'rv.d.ts': ownStubs(STUDIO, 'typescript'),
      'tool.mts': `
        import { connect } from 'steve-parse/bridge';
        import type { StudioShot } from './rv.js';
        const { commands } = await connect();
        const frame: string = await commands.frame();
        const shot: StudioShot = (await commands.new(commands.PlayOnce, 2)).next;
        const ids: (number | bigint)[] = shot.ids;
        await commands.twins(1, 2, await commands.twins(1, 2, { $type: 'studio.Mood.None' }));
        // @ts-expect-error: only OpenRV has it
        await commands.setFrame(1);`,
    }));

  it('can be added to by hand, as the docs show', () =>
    compile({
      ...examplesInDocs(),
      'tool.mts': `
        import { connect } from 'steve-parse/bridge';
        const { commands } = await connect();
        await commands.setFrame(await commands.publish('a'));
        // @ts-expect-error: a shot is a string
        await commands.publish(1);`,
    }));

  it('take null where the agent does', async () => {
    const source = fs.readFileSync(path.join(ROOT, 'lib/remote/agent/hazards.py'), 'utf8');
    const [table] = /^_TAKE_NIL = [^}]*\}/m.exec(source);
    const { stdout } = await run('python3', [
      '-c',
      `import json\n${table}\nprint(json.dumps(_TAKE_NIL))`,
    ]);
    assert.deepEqual(TAKE_NIL, JSON.parse(stdout));
  });

  it('are valid Python, with the help as it was written', async () => {
    const script = `import ast, json, sys
text = sys.stdin.read()
compile(text, "stubs", "exec")
[commands] = [each for each in ast.parse(text).body if getattr(each, "name", "") == "Commands"]
_, frame, new, twins = commands.body
print(json.dumps([ast.get_docstring(frame), ast.unparse(new.args), ast.unparse(twins.args)]))`;
    const { stdout, stderr } = await run('python3', ['-c', script], {
      input: ownStubs(STUDIO, 'python'),
    });
    assert.equal(stderr, '');
    const [int, float] = ['SupportsIndex | Typed', 'SupportsFloat | Typed'];
    assert.deepEqual(JSON.parse(stdout), [
      STUDIO.help['commands.frame'].replace('\r', ''),
      `self, in_: ${int}, this: ${int}, self_: ${int}=..., /`,
      `self, x: ${float}, x_: ${float}, /, from_: Any`,
    ]);
  });
});
