'use strict';
// Three ways to choose among the recorded exchanges that match a request.

/** @import { Session, Step } from './session' */

/**
 * @typedef {object} Playhead
 * @property {(matches: Step[][]) => Step | undefined} choose given what Session.find() gave
 */

/**
 * @param {Step[]} steps in order
 * @param {number} position
 * @returns {[behind: Step | undefined, ahead: Step | undefined]} the nearest on either side
 */
function around(steps, position) {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (steps[middle].position > position) high = middle;
    else low = middle + 1;
  }
  return [steps[low - 1], steps[low]];
}

/**
 * Answers from where the program has got to. Between two changes, reads may come in any order.
 * @implements {Playhead}
 */
class Following {
  #position = -1;
  #stretch = 0;
  /** @type {Map<Step, Step>} the latest answer to each request, by its first step */
  #latest = new Map();

  /** @param {Step[][]} matches */
  choose([steps]) {
    const [behind, ahead] = around(steps, this.#position);
    const step =
      this.#nearest(behind, ahead) ?? this.#again(steps) ?? ahead ?? steps[steps.length - 1];
    // A read from elsewhere is only borrowed: the program has not made the changes on the way.
    if (step.isChange || (step === ahead && step.stretch === this.#stretch)) {
      this.#position = step.position;
      this.#stretch = step.stretch;
    }
    this.#latest.set(steps[0], step);
    return step;
  }

  /**
   * A change is taken wherever it is, and a read if no change lies between.
   * @param {Step | undefined} behind
   * @param {Step | undefined} ahead
   */
  #nearest(behind, ahead) {
    return [ahead, behind].find((step) => step?.isChange || step?.stretch === this.#stretch);
  }

  /**
   * A read that has been answered does not go on past a change that the program has not made.
   * @param {Step[]} steps
   */
  #again(steps) {
    const latest = this.#latest.get(steps[0]);
    if (!latest) return undefined;
    const [, next] = around(steps, latest.position);
    return next?.stretch === latest.stretch ? next : latest;
  }
}

/**
 * Takes only the next exchange.
 * @implements {Playhead}
 */
class InOrder {
  #position = -1;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {Step | undefined} */
  get next() {
    return this.#session.steps[this.#position + 1];
  }

  /** @param {Step[][]} matches */
  choose(matches) {
    const { next } = this;
    if (!next || !matches.some((steps) => around(steps, this.#position)[1] === next)) return;
    this.#position++;
    return next;
  }
}

/**
 * Format 1's order: a request gets its answers in turn, and then the last one again.
 * @implements {Playhead}
 */
class InTurn {
  /** @type {Set<Step>} a step can be in several lists */
  #given = new Set();
  /** @type {Map<Step[], number>} */
  #turns = new Map();

  /** @param {Step[][]} matches */
  choose([steps]) {
    let turn = this.#turns.get(steps) ?? 0;
    while (turn < steps.length - 1 && this.#given.has(steps[turn])) turn++;
    this.#turns.set(steps, turn);
    this.#given.add(steps[turn]);
    return steps[turn];
  }
}

module.exports = { Following, InOrder, InTurn };
