'use strict';
// A recording as it is played: which session answers, and what has been used.

const { plainAnswer } = require('./answers');
const { writeJson } = require('./json');
const { Following, InOrder, InTurn } = require('./playheads');
const { plainRequest, tidy } = require('./requests');

/** @import { Playhead } from './playheads' */
/** @import { Request } from './requests' */
/** @import { Session, Step } from './session' */

const LONGEST_SHOWN = 300;

/** @param {Request} request */
function shown(request) {
  const json = writeJson(tidy(request));
  return json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN).toWellFormed()}…` : json;
}

/** @param {Step} step */
const shownStep = ({ request, line }) => `${shown(request)} on line ${line}`;

/** @param {Request} request */
const subjectOf = (request) => writeJson(Object.entries(plainRequest(request))[0]);

class Script {
  /** @type {Session[]} newest first */
  #sessions;
  /** @type {Session[]} the same, but with the one that the program is in first */
  #preferred = [];
  /** @type {Set<Session>} those that a program has been in */
  #entered = new Set();
  /** @type {Map<Session, Playhead>} */
  #playheads = new Map();
  /** @type {WeakMap<object, InTurn>} format 1's order starts anew for each connection */
  #turns = new WeakMap();
  #strict;

  /**
   * @param {Session[]} sessions oldest first
   * @param {boolean} strict
   */
  constructor(sessions, strict) {
    this.#sessions = strict ? sessions.slice(-1) : sessions.toReversed();
    this.#strict = strict;
    this.rewind();
  }

  get firstEvents() {
    return this.#sessions[0]?.firstEvents ?? [];
  }

  rewind() {
    const start = (/** @type {Session} */ session) =>
      this.#strict ? new InOrder(session) : new Following();
    this.#playheads = new Map(this.#sessions.map((session) => [session, start(session)]));
    if (this.#sessions.length > 0) this.#enter(this.#sessions[0]);
  }

  /**
   * An older session answers only what the newer ones lack. A change that only it has shows that
   * the program is the one that it recorded, so it then answers first.
   * @param {Request} request
   * @param {object} connection
   * @returns {{ step: Step, isShared: boolean } | undefined} whether all connections hear its events
   */
  play(request, connection) {
    for (const session of this.#preferred) {
      const matches = session.find(request);
      const step = matches.length > 0 && this.#playhead(session, connection)?.choose(matches);
      if (!step) continue;
      step.used = true;
      if (step.isChange && session !== this.#preferred[0]) this.#enter(session);
      return { step, isShared: !session.answersInTurn };
    }
    return undefined;
  }

  /**
   * Why play() gave nothing.
   * @param {Request} request
   */
  explain(request) {
    const [playhead] = this.#playheads.values();
    if (playhead instanceof InOrder) {
      const expected = playhead.next ? shownStep(playhead.next) : 'no more requests';
      return `the recording has no ${shown(request)} here. It expects ${expected}.`;
    }
    const subject = subjectOf(request);
    const steps = this.#preferred[0]?.steps ?? [];
    const similar = steps.find((step) => subjectOf(step.request) === subject);
    return `the recording has no ${shown(request)}.${similar ? ` It has ${shownStep(similar)}.` : ''}`;
  }

  unusedSteps() {
    return [...this.#entered].flatMap(({ steps }) => steps.filter((step) => !step.used));
  }

  unused() {
    return this.unusedSteps().map(({ request, answerTo }) => ({
      ...plainRequest(request),
      ...plainAnswer(answerTo(request)),
    }));
  }

  /** @param {Session} session */
  #enter(session) {
    this.#entered.add(session);
    this.#preferred = [session, ...this.#sessions.filter((other) => other !== session)];
  }

  /**
   * @param {Session} session
   * @param {object} connection
   */
  #playhead(session, connection) {
    if (this.#strict || !session.answersInTurn) return this.#playheads.get(session);
    if (!this.#turns.has(connection)) this.#turns.set(connection, new InTurn());
    return this.#turns.get(connection);
  }
}

module.exports = { Script, shown, shownStep };
