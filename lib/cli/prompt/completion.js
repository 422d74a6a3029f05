'use strict';
// What Tab offers: the prompt's commands, its own names, and those of RV's modules.

const { describeModule } = require('../session');

const UNPREFIXED = ['commands', 'extra_commands'];

/**
 * @param {import('../../bridge/bridge').Bridge} rv
 * @param {{ commands: string[], names: Set<string> }} own
 * @returns {import('node:readline').AsyncCompleter}
 */
function completerFor(rv, { commands, names }) {
  /** @type {Map<string, string[]>} */
  const known = new Map();

  /** @param {string} module */
  async function membersOf(module) {
    if (!known.has(module)) {
      const { functions, constants } = await describeModule(rv, module);
      known.set(module, Object.keys({ ...functions, ...constants }));
    }
    return known.get(module) ?? [];
  }

  /** @param {string} word */
  async function candidates(word) {
    if (word.startsWith('.')) return commands;
    const module = /^(?:rv\.)?(.+)\./.exec(word);
    if (module) return (await membersOf(module[1])).map((name) => module[0] + name);
    return [...names, ...UNPREFIXED, ...(await Promise.all(UNPREFIXED.map(membersOf))).flat()];
  }

  return async (line, answer) => {
    const [word] = /** @type {string[]} */ (/(^\.)?(\w[\w.]*)?$/.exec(line));
    const isMember = line.endsWith(`.${word}`) && !word.startsWith('.');
    // What is before the dot may be no module, and then there is nothing to offer.
    const all = word && !isMember ? await candidates(word).catch(() => []) : [];
    answer(null, [[...new Set(all)].filter((name) => name.startsWith(word)).sort(), word]);
  };
}

module.exports = { completerFor };
