'use strict';
// Runs the prompt's Mu, and keeps its names.
//
// Mu cannot declare a name twice, and even a declaration that fails uses its name up. So each is
// first compiled inside a query, which leaves no name behind and says what is wrong. Variables then
// become the globals of a new module, and later code uses the modules, the newest last.

const { steveError } = require('../../errors');
const { mask } = require('../../mu/source');
const { valueOf } = require('../session');
const { log } = require('../terminal');
const { splitStatements } = require('./statements');

/** @import { Bridge } from '../../bridge/bridge' */
/** @import { Json } from '../session' */
/** @import { Statement } from './statements' */

const IS_FREE = 'runtime.symbol_is_nil(runtime.symbol_from_name(runtime.intern_name(name)))';

// In one request, so that no other prompt takes the name meanwhile.
const NEW_MODULE = `int n = 0; string name;
do { name = "steve_prompt_%d" % ++n; } while (!${IS_FREE});
runtime.eval("module: " + name + " {} true;", ["commands"]); name`;

// After some syntax errors it gives nothing.
const DEFINE = 'runtime.eval(code + "\\n; true;", ["commands"]) == "true"';

class Workspace {
  /** As in RV's own interface, these need no prefix. */
  #imports = new Set(['use extra_commands;']);
  /** @type {{ module: string, names: Set<string> }[]} */
  #modules = [];
  /** @type {Set<string>} every name that was declared here */
  names = new Set();

  /** @param {string} name as the prompt knows it, to the name that RV does */
  qualified(name) {
    const module = this.#modules.findLast(({ names }) => names.has(name))?.module;
    return module ? `${module}.${name}` : name;
  }

  /**
   * @param {Bridge} rv
   * @param {string} code
   * @returns {Promise<Json | undefined>} the value of the last statement, unless that declares
   */
  async run(rv, code) {
    let value;
    for (const statement of splitStatements(code)) {
      if (statement.kind === 'run') value = await rv.query(this.#inScope(statement.code));
      else value = await this.#declare(rv, statement);
    }
    return value;
  }

  /** @param {string} code which may declare only inside braces: `use` outranks names beside it */
  #inScope(code) {
    const words = new Set(mask(code).masked.match(/\w+/g));
    const uses = this.#modules
      .filter(({ names }) => [...names].some((name) => words.has(name)))
      .map(({ module }) => `use ${module};`);
    return [...this.#imports, ...uses, code].join(' ');
  }

  /**
   * @param {Bridge} rv
   * @param {Statement} statement
   */
  async #declare(rv, { kind, code, names }) {
    const [name] = names;
    const mayClash = name !== undefined && (kind === 'definition' || kind === 'module');
    const isTaken = mayClash && !valueOf(await rv.query(IS_FREE, { variables: { name } }));
    // A module that exists would be opened, and changed, even from inside a query.
    if (!isTaken || kind !== 'module') await rv.query(this.#inScope(`if (false) { ${code}\n; }`));

    if (kind === 'import') this.#imports.add(`${mask(code).masked.replace(';', '').trim()};`);
    else if (kind === 'variables') await this.#bind(rv, code, names);
    else if (kind === 'alias') this.#remember(names, await this.#newModule(rv, code));
    else if (isTaken && kind === 'definition') await this.#shadow(rv, code, name);
    else this.#remember(names, await define(rv, this.#inScope(code)));
    return undefined;
  }

  /**
   * The statement runs in a query, since runtime.eval() drops an exception's message.
   * @type {(rv: Bridge, code: string, names: string[]) => Promise<void>}
   */
  async #bind(rv, code, names) {
    const run = `\\: __run () { ${code}\n; (${[...names, 'true', 'true']}); }`;
    const module = await this.#newModule(
      rv,
      `${run} global let __all = if false then __run() else nil;`,
    );
    // In two steps: Mu finds the place of a global first, and moves them all if the code adds one.
    await rv.query(`let all = ${module}.__run(); ${module}.__all = all; true`);
    await define(rv, `module: ${module} { global let (${[...names, '_', '_']}) = __all; }`);
    this.#remember(names, module);
  }

  /** @type {(rv: Bridge, code: string, name: string) => Promise<void>} */
  async #shadow(rv, code, name) {
    const module = await this.#newModule(rv, code);
    // The earlier ones stay in use, since this may be an overload.
    this.#modules.push({ module, names: new Set([name]) });
    this.names.add(name);
    log(`RV keeps its earlier ${name}. This one is for new code at this prompt.`);
  }

  /** @type {(rv: Bridge, code: string) => Promise<string>} */
  async #newModule(rv, code) {
    const module = valueOf(await rv.query(NEW_MODULE));
    await define(rv, this.#inScope(`module: ${module} { ${code}\n; }`));
    return module;
  }

  /**
   * @param {string[]} names
   * @param {string | void} module none if they are global
   */
  #remember(names, module) {
    for (const name of names) {
      this.names.add(name);
      for (const earlier of this.#modules) earlier.names.delete(name);
    }
    if (module) this.#modules.push({ module, names: new Set(names) });
  }
}

/** @type {(rv: Bridge, code: string) => Promise<void>} */
async function define(rv, code) {
  const attempt = `bool done = false; try { done = ${DEFINE}; } catch (...) { ; } done`;
  if (valueOf(await rv.query(attempt, { variables: { code } }))) return;
  const message = "Mu refused this. Does it declare a name again? The cause is on RV's console.";
  throw steveError('ERR_STEVE_REMOTE', message);
}

module.exports = { Workspace };
