'use strict';
// One run of a program as it was recorded: its exchanges in order, and where to find each request.

/** @import { Answer } from './answers' */
/** @import { Event, Exchange } from './lines' */
/** @import { Request } from './requests' */

/**
 * @typedef {object} Place
 * @property {number} position in its session
 * @property {number} line in its file
 * @property {boolean} isChange whether what follows may depend on it
 * @property {number} stretch how many changes there have been, this one included
 * @property {Event[]} eventsAfter
 * @property {boolean} used
 *
 * @typedef {Exchange & Place} Step
 */

const CHANGING_COMMAND = /(^|\.)(add|new|set|insert|delete|remove|load|clear)[A-Z]/;

/**
 * A request that gives nothing must be there for what it does.
 * @param {Request} request
 * @param {Answer} answer
 */
function isChange(request, answer) {
  if ('subscribe' in request || 'error' in answer) return false;
  if (CHANGING_COMMAND.test(request.call)) return true;
  if ('json' in answer) return answer.json === 'null';
  return answer.reply.length <= 'void'.length && ['', 'void'].includes(`${answer.reply}`);
}

class Session {
  /** @type {Step[]} */
  steps = [];
  /** @type {Event[]} */
  firstEvents = [];
  /** @type {Map<string, Step[]>} */
  #index = new Map();
  #keys;

  /**
   * @param {import('./keys').Keys} keys
   * @param {boolean} answersInTurn whether it keeps format 1's order
   */
  constructor(keys, answersInTurn) {
    this.#keys = keys;
    this.answersInTurn = answersInTurn;
  }

  /**
   * @param {Exchange} exchange
   * @param {number} line
   */
  addExchange(exchange, line) {
    const { request, answerTo } = exchange;
    // Format 1's order does not ask, and its answers may need lines that come later.
    const changes = !this.answersInTurn && isChange(request, answerTo(request));
    const step = {
      ...exchange,
      position: this.steps.length,
      line,
      isChange: changes,
      stretch: (this.steps.at(-1)?.stretch ?? 0) + Number(changes),
      eventsAfter: [],
      used: false,
    };
    this.steps.push(step);
    for (const key of this.#keys.filedUnder(request)) {
      if (!this.#index.get(key)?.push(step)) this.#index.set(key, [step]);
    }
  }

  /** @param {Event} event */
  addEvent(event) {
    (this.steps.at(-1)?.eventsAfter ?? this.firstEvents).push(event);
  }

  /**
   * @param {Request} request
   * @returns {Step[][]} lists of those that match, each in order, and the most exact list first
   */
  find(request) {
    return this.#keys.soughtBy(request).flatMap((key) => {
      const steps = this.#index.get(key);
      return steps ? [steps] : [];
    });
  }
}

module.exports = { Session };
