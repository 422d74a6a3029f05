'use strict';

const assert = require('node:assert/strict');
const { Entries } = require('../../lib/cli/prompt/entries');
const { splitStatements } = require('../../lib/cli/prompt/statements');

describe("the prompt's entries", () => {
  // Each is whole at its last line, and at no earlier one.
  const entries = [
    'frame()',
    'x++',
    '"a{" // (',
    'if (a) { b(); }',
    'do { a(); } while (b)',
    'f(1,\n\n  2)',
    'let x =\n  1 +\n  2',
    '"""a\n\nb"""',
    '/* a\n*/ 1',
    'if a then 1\nelse 2',
    '\\: f (int;)\n{\n  1;\n}',
    'documentation: "Hi";\n\nclass: A : B\n{ int a; }',
    'documentation: """\n(\n"""\nmodule: m {\n  \\: f (int;) {\n "}\n}"; }\n}',
    'for_each (n; nodes())\n  print(n);',
    'if (a)\n{\n}\n// or\nelse\n{\n}',
    'if (a)\n{\n}\n',
    'try { a(); }\ncatch (...) { b(); }\n',
    '.query f(\n1)',
    '.help (',
    '.python x[1:]',
    '.python def f():\n    return 1\n',
    '.python\nx = 1\nx\n',
  ];
  for (const entry of entries) {
    it(`end ${JSON.stringify(entry)} where it does`, () => {
      const reader = new Entries();
      const whole = entry.split('\n').map((line) => reader.add(line));
      assert.deepEqual([whole.pop(), whole.flat(), reader.isPending], [[entry.trim()], [], false]);
    });
  }

  it('end an if at a line that is no else', () => {
    const reader = new Entries();
    const whole = ['if (a) {', '}', 'b()'].flatMap((line) => reader.add(line));
    assert.deepEqual(whole, ['if (a) {\n}', 'b()']);
  });
});

describe("the prompt's statements", () => {
  const cases = {
    'a(); b()': 'run',
    ' ; // nothing': '',
    'let x = 1; x + 1': 'variables x, run',
    'let a = int[] {1, 2}, (b, _) = f(c, d), {e} = g, h : i = j': 'variables a b e h i',
    'let U.Tag (payload) = u': 'variables payload',
    'global int n = 1, m; string[] names': 'variables n m, variables names',
    '(int,string) t = u; [int] l; vector float[2] v': 'variables t, variables l, variables v',
    'if (a) x = 1; else y = 2; throw e': 'run',
    'for (int i = 0; i < 2; i++) { let x = i; } let y = 1': 'run, variables y',
    '"let x = 1;" "b"': 'run',
    'int[] {1}.size()': 'run',
    '\\: f (int;) { let x = 1; x; }; f()': 'definition f, run',
    '\\: (int;) { 1; }': 'run',
    'documentation: "a;"; class: A {} operator: + (A; A a) { a; }': 'definition A, definition',
    'documentation: """a""" module: m {} documentation: "b"; global int n': 'module m, variables n',
    'module: tools {} use math; V := int': 'module tools, import, alias V',
  };
  for (const [code, expected] of Object.entries(cases)) {
    it(`of ${code} are: ${expected}`, () => {
      const found = splitStatements(code).map(({ kind, names }) => [kind, ...names].join(' '));
      assert.equal(found.join(', '), expected);
    });
  }
});
