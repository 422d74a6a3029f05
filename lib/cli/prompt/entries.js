'use strict';
// Gathers lines into entries. Where it is not plain that one is whole, a blank line ends it.

const { readOn } = require('./statements');

const PYTHON_BLOCK = /^\s*\.python(\s*$|\s.*[:,([{\\]\s*$|\s.*("""|''')|\s+@)/;
const NO_MU = /^\s*\.(?!query\b|eval\b)[a-z]/;

class Entries {
  /** @type {string[]} */
  #lines = [];
  /** @type {import('./statements').Progress} */
  #progress = 'whole';
  #gist = '';

  get isPending() {
    return this.#lines.length > 0;
  }

  /**
   * @param {string} line
   * @returns {string[]} the entries that are whole with it
   */
  add(line) {
    const isBlank = line.trim() === '';
    if (this.#progress === 'extensible' && !isBlank && !/^\s*(else\b|catch\b|\/\/)/.test(line)) {
      return [...this.take(), ...this.add(line)];
    }
    const [first] = this.#lines;
    this.#lines.push(line);
    if (PYTHON_BLOCK.test(first ?? line)) this.#progress = 'begun';
    else if (NO_MU.test(first ?? line)) this.#progress = 'whole';
    else ({ gist: this.#gist, progress: this.#progress } = readOn(this.#gist, line));

    // What fits on one line is taken to be all.
    const isShort = this.#progress === 'extensible' && first === undefined;
    const isWhole = this.#progress === 'whole' || isShort || (isBlank && this.#progress !== 'open');
    return isWhole ? this.take() : [];
  }

  /** Gives the pending entry, if there is one, whole or not. */
  take() {
    this.#progress = 'whole';
    this.#gist = '';
    const entry = this.#lines.splice(0).join('\n').trim();
    return entry ? [entry] : [];
  }
}

module.exports = { Entries };
