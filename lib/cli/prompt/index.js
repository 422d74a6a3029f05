'use strict';
// A prompt for a running RV: reading lines, at a terminal or from a pipe.

const readline = require('node:readline');
const { fail, showFailure, withSteve } = require('../session');
const { log } = require('../terminal');
const { completerFor } = require('./completion');
const { Entries } = require('./entries');
const { loadHistory, saveHistory } = require('./history');
const { Interpreter } = require('./interpreter');

/** @import { Bridge } from '../../bridge/bridge' */

const HISTORY_LINES = 1000;

class Prompt {
  #entries = new Entries();
  #interpreter;
  #lines;
  /** Where typing shows, if anyone types. */
  #screen = process.stdin.isTTY
    ? process.stdout.isTTY
      ? process.stdout
      : process.stderr
    : undefined;
  /** @type {AbortController | undefined} that of the entry that is running */
  #running;
  #isReading = true;
  #isConnected = true;

  /** @param {Bridge} rv */
  constructor(rv) {
    this.#interpreter = new Interpreter(rv, (write) => this.#interject(write));
    const { commands, workspace } = this.#interpreter;
    const own = { commands: [...Object.keys(commands), '.exit'], names: workspace.names };
    this.#lines = readline.createInterface({
      input: process.stdin,
      output: this.#screen,
      crlfDelay: Infinity,
      completer: completerFor(rv, own),
      history: this.#screen ? loadHistory() : [],
      historySize: HISTORY_LINES,
    });
    this.#lines.on('history', saveHistory).on('SIGINT', () => this.#interrupt());
    this.#lines.on('close', () => (this.#isReading = false));
    rv.closed.then((reason) => {
      this.#isConnected = false;
      this.#lines.close();
      if (reason) fail(reason);
    });
  }

  async run() {
    if (this.#screen) log('Connected. Type Mu, or .help.');
    this.#ask();
    for await (const line of this.#lines) {
      if (line.trim() === '.exit') break;
      for (const entry of this.#entries.add(line)) await this.#carryOut(entry);
      this.#ask();
    }
    for (const entry of this.#entries.take()) await this.#carryOut(entry);
  }

  #ask() {
    if (!this.#isReading) return;
    this.#lines.setPrompt(this.#entries.isPending ? '   ... ' : 'steve> ');
    this.#lines.prompt(true);
  }

  /** @param {string} entry */
  async #carryOut(entry) {
    if (!this.#isConnected) return;
    // Pasted lines have all been read already, so a prompt may be showing.
    this.#erasePrompt();
    this.#running = new AbortController();
    // At a terminal, a mistake is not the session's failure.
    await this.#interpreter
      .run(entry, this.#running.signal)
      .catch(this.#screen ? showFailure : fail);
    this.#running = undefined;
  }

  /** Makes room for output. #ask() draws the prompt, and what has been typed, again. */
  #erasePrompt() {
    if (!this.#screen) return;
    readline.moveCursor(this.#screen, 0, -this.#lines.getCursorPos().rows);
    readline.cursorTo(this.#screen, 0);
    readline.clearScreenDown(this.#screen);
    // Or readline would go up by as many rows before it draws.
    Object.assign(this.#lines, { prevRows: 0 });
  }

  /** @param {() => void} write */
  #interject(write) {
    if (this.#running) return write();
    this.#erasePrompt();
    write();
    this.#ask();
  }

  #interrupt() {
    if (this.#running) return this.#running.abort();
    if (this.#entries.take().length === 0 && this.#lines.line === '') return this.#lines.close();
    for (const name of ['e', 'u']) this.#lines.write(null, { ctrl: true, name });
    this.#ask();
  }
}

/** @param {import('../steve-flags').SteveFlags} flags */
async function repl(flags) {
  await withSteve(flags, (rv) => new Prompt(rv).run());
}

module.exports = { repl };
