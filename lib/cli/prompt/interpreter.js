'use strict';
// Carries out the prompt's entries: Mu, and the commands that start with a dot.

const { inspect } = require('node:util');
const { argumentError, steveError } = require('../../errors');
const { writeValue } = require('../../remote/values');
const { helpFor, showingOutput, valueOf } = require('../session');
const { hasColour, print } = require('../terminal');
const { readEventName } = require('../watch');
const { Workspace } = require('./workspace');

/** @import { Bridge } from '../../bridge/bridge' */
/** @import { Json } from '../session' */

const HELP = `CODE                   run Mu, and show its value; names and definitions last
.python CODE           run Python; a blank line ends a block
.help NAME             show a function's signatures and help
.subscribe EVENT…      show these events as they come; /PATTERN/ matches names
.unsubscribe [EVENT…]  stop showing these, or all
.eval CODE             send Mu as it is, and show the value as RV prints it
.exit                  leave, as Ctrl+D does

Tab completes a name. Ctrl+C drops an entry, or stops waiting for RV.
`;

const UNLIMITED = { depth: null, maxArrayLength: null, maxStringLength: null };

/** @param {Json | undefined} json */
async function show(json) {
  if (json === undefined) return;
  if (!process.stdout.isTTY) return print(`${json}\n`);
  // Not by print(), which would replace the colours. inspect() escapes control characters itself.
  const layout = { breakLength: process.stdout.columns || 80, colors: hasColour(process.stdout) };
  process.stdout.write(`${inspect(valueOf(json), { ...UNLIMITED, ...layout })}\n`);
}

/** @param {string} text */
const wordsOf = (text) => text.match(/\S+/g) ?? [];

class Interpreter {
  workspace = new Workspace();
  #rv;
  #listener;
  /** @type {Map<string, () => Promise<void>>} how to unsubscribe, by the word that was typed */
  #subscriptions = new Map();

  /** @type {Record<string, (rv: Bridge, text: string) => Promise<unknown>>} */
  commands = {
    '.query': async (rv, code) => show(await this.workspace.run(rv, code)),
    '.eval': async (rv, code) => show(await rv.eval(code)),
    '.python': async (rv, code) => show(await showingOutput(rv.python(code, { capture: true }))),
    '.help': async (rv, name) =>
      print(name ? await helpFor(rv, this.workspace.qualified(name)) : HELP),
    '.subscribe': (_, text) => this.#subscribe(wordsOf(text)),
    '.unsubscribe': (_, text) => this.#unsubscribe(wordsOf(text)),
  };

  /**
   * @param {Bridge} rv
   * @param {(write: () => void) => void} interject writes without spoiling the line being typed
   */
  constructor(rv, interject) {
    this.#rv = rv;
    /** @type {import('../../../types/bridge').Listener} */
    this.#listener = (content, event, details) =>
      interject(() => show(writeValue({ event, content, details })));
  }

  /**
   * @param {string} entry
   * @param {AbortSignal} signal
   */
  async run(entry, signal) {
    if (entry.includes('\ufffd')) throw steveError('ERR_STEVE_ENCODING', 'The input is not UTF-8.');
    const [start = '', command = '.query'] = /^(\.[a-z]+)[ \t]*/.exec(entry) ?? [];
    if (!this.commands[command]) throw argumentError(`There is no ${command}. Try .help.`);
    await this.commands[command](this.#rv.with({ signal }), entry.slice(start.length));
  }

  /** @param {string[]} words */
  async #subscribe(words) {
    if (words.length === 0) throw argumentError('Name an event, such as frame-changed.');
    for (const word of words) {
      if (this.#subscriptions.has(word)) continue;
      this.#subscriptions.set(word, await this.#rv.subscribe(readEventName(word), this.#listener));
    }
  }

  /** @param {string[]} words */
  async #unsubscribe(words) {
    for (const word of words.length > 0 ? words : [...this.#subscriptions.keys()]) {
      const unsubscribe = this.#subscriptions.get(word);
      if (!unsubscribe) throw argumentError(`You are not subscribed to ${word}.`);
      this.#subscriptions.delete(word);
      await unsubscribe();
    }
  }
}

module.exports = { Interpreter };
