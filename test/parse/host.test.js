'use strict';
// Results do not depend on the program around the parser.

const assert = require('node:assert/strict');
const { inFreshProcess, scratchFile } = require('../support/processes');

const many = (item, count) => Array(count).fill(item).join(', ');
const TEXTS = [
  '[[], {}, [1], [1, 2], [1, 2, 3, 4, 5], ["a"], ["a", 1, null], {"get": 1, "toString": [], "0": 2}]',
  '(int[] {}, Shot {}, Shot {"a", 1, 2.5}, <1, 2>, 9223372036854775807)',
  `[${many('{"a": [], "__proto__": 1, "b": ["x", 2, 3]}', 3000)}]`,
  `Shot {float[] {${many('0.5', 40_000)}}, ${many('("a", 1, nil)', 3000)}}`,
  `{${Array.from({ length: 5000 }, (_, i) => `"key ${i}": []`)}, "valueOf": 1}`,
];

/** Loads the package into a new context, as Jest does: only Node's own modules stay outside. */
function loadInNewRealm() {
  const fs = require('node:fs');
  const { createRequire } = require('node:module');
  const vm = require('node:vm');
  const context = vm.createContext({ process, Buffer });
  const modules = new Map();
  function load(file) {
    if (!modules.has(file)) {
      const module = { exports: {} };
      modules.set(file, module);
      const outer = createRequire(file);
      const inner = (name) => (name[0] === '.' ? load(outer.resolve(name)) : outer(name));
      const names = ['module', 'require', '__dirname'];
      vm.compileFunction(fs.readFileSync(file, 'utf8'), names, { parsingContext: context })(
        module,
        inner,
        require('node:path').dirname(file),
      );
    }
    return modules.get(file).exports;
  }
  return { context, library: load(require.resolve('steve-parse')) };
}

describe('the host program', () => {
  it('gets every value and error in its own realm', async () => {
    const { context, library } = loadInNewRealm();
    const Root = require('node:vm').runInContext('Object', context);
    const check = (value) => {
      if (typeof value !== 'object' || value === null) return;
      assert.ok(value instanceof Root);
      Object.values(value).forEach(check);
    };
    for (const text of TEXTS) {
      check(library.parse(text));
      check(library.tokenize(text, { positions: true }));
      check(library.validate(`${text},`));
      for await (const value of library.parseLines(text)) check(value);
    }
  });

  it('can drop a realm that has loaded the parser', async () => {
    const work = async (load) => {
      const realms = Array.from({ length: 10 }, () => {
        const { parse } = load().library;
        return new WeakRef(parse('[]').constructor);
      });
      for (let i = 0; i < 10; i++) await new Promise(setImmediate).then(() => globalThis.gc());
      return realms.filter((realm) => realm.deref()).length;
    };
    assert.ok((await inFreshProcess(`() => (${work})(${loadInNewRealm})`, ['--expose-gc'])) < 5);
  });

  for (const flags of [[], ['--disallow-code-generation-from-strings']]) {
    it(`may have changed the prototypes of arrays and objects ${flags}`, async () => {
      const work = ({ parse, toJSON, validate }, TEXTS) => {
        const show = (value) =>
          JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? Number(part) : part));
        const expected = TEXTS.map((text) => show(JSON.parse(toJSON(text))));
        const { toString } = Array.prototype;
        const trap = { get: () => 'trap', set() {}, configurable: true };
        const traps = [
          ...[0, 1, 2, 4, 100].map((index) => [Array.prototype, index]),
          ...[3, 'a', '$type', '$values', 'key 7'].map((key) => [Object.prototype, key]),
        ];
        const read = () => [TEXTS.map((text) => parse(text)), validate(TEXTS[0])];

        for (const [prototype, key] of traps) Object.defineProperty(prototype, key, trap);
        Array.prototype.toString = () => 'trap';
        Object.prototype.get = () => 'trap';
        const [values, code] = read();
        delete Object.prototype.get;
        Array.prototype.toString = toString;
        for (const [prototype, key] of traps) delete prototype[key];

        return [values.map((value, i) => show(value) === expected[i]), code];
      };
      const file = scratchFile(JSON.stringify(TEXTS), 'texts.json');
      const script = `(library) => (${work})(library, require(${JSON.stringify(file)}))`;
      assert.deepEqual(await inFreshProcess(script, flags), [TEXTS.map(() => true), null]);
    });
  }
});
