'use strict';
// The prompt's Mu, from a pipe.

const assert = require('node:assert/strict');
const { runCommand } = require('../support/processes');
const { scenario } = require('../support/steve');

async function session({ env }, input, lines, errors = []) {
  const { stdout, stderr, status } = await runCommand(['repl'], { env, input });
  const said = stderr.split('\n').slice(0, -1);
  assert.equal(said.length, errors.length, stderr);
  errors.forEach((error, i) => assert.match(said[i], error));
  assert.deepEqual(stdout.split('\n').slice(0, -1), lines);
  assert.equal(status, stderr.includes('ERR_STEVE') ? 1 : 0);
}

scenario('prompt', {
  async 'shows whole values as JSON'(rv, steve) {
    const nodes = await rv.commands.nodes();
    assert.ok(nodes.length > 82);
    await session(steve, '\ufeffnodes()\r\nfps()\r\nuiName("defaultStack")\r\nstop()', [
      JSON.stringify(nodes),
      `${Math.fround(23.976)}`,
      '"Default Stack"',
      'null',
    ]);
  },

  'keeps variables, which can be changed and bound again': (_, steve) =>
    session(
      steve,
      `let x = "abc", (a, b) = (1, 2.0)
       let x = x.size() + a; x
       x += 1;
       string[] names; global int set = 9
       names.push_back("n");
       for (int a = 0; a < 2; a++) set += a;
       (x, a, b, names, set)`,
      ['4', '5', '"n"', 'null', '[5,1,2.0,["n"],10]'],
    ),

  'gives the real message, and leaves a name as it was': (_, steve) =>
    session(
      steve,
      `let kind = "old"
       let kind = nodeType("nothing")
       let kind = nodeTyp("root")
       kind
       frame(`,
      ['"old"'],
      [/"nothing" is not a node/, /Did you mean nodeType\?/, /brackets/],
    ),

  async 'keeps definitions, also after a slip and a second try'(rv, steve) {
    await session(
      steve,
      `let by = 2
       \\: prompt_scale (int; int n) { nothing(n); }
       \\: prompt_scale (int; int n)
       {
           if (n == 0) return 0;
           by + prompt_scale(n - 1);
       }
       prompt_scale(3)
       documentation: "Ten times.";
       \\: prompt_scale (int; int n) { if n == 0 then 0 else 10 + prompt_scale(n - 1); }
       prompt_scale(3)
       class: PromptShot { string name; }
       let shot = PromptShot("a")
       shot.name = "b"; shot`,
      ['6', '30', '{"$type":"PromptShot","name":"b"}'],
      [/no function nothing/, /keeps its earlier prompt_scale/],
    );
    assert.equal(await rv.call('prompt_scale', 4), 8);
  },

  'keeps modules, imports and aliases': (_, steve) =>
    session(
      steve,
      `\\: prompt_four (int;) { 4; }
       module: prompt_tools { global int base = prompt_four(); }
       module: prompt_tools { \\: next (int;) { base + 1; } }
       module: prompt_tools { \\: next (int;) { base + 2; } }
       use math; Pair := vector float[2]
       Pair(prompt_tools.next(), sqrt(9.0))
       .help prompt_four`,
      ['[5.0,3.0]', 'int prompt_four()'],
      [/declare a name again/],
    ),

  'runs blocks of Python': (_, steve) =>
    session(
      steve,
      '.python def half(x):\n    print("halving")\n    return x / 2\n\n.python half(4)\n.exit\n1',
      ['null', '2.0'],
      [/^halving$/],
    ),
});
