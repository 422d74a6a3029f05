'use strict';
// What the replay server answers, and what it remembers for a test. Nothing here knows a socket.

const { steveError } = require('../errors');
const { INSTALLED } = require('../remote/install');
const { failure } = require('./answers');
const { REFUSAL } = require('./refusal');
const { isChore, plainRequest, tidy } = require('./requests');
const { shown, shownStep } = require('./script');
const { Stubs } = require('./stubs');

/** @import { Answer } from './answers' */
/** @import { Event } from './lines' */
/** @import { Request } from './requests' */
/** @import { Script } from './script' */

/**
 * @typedef {object} Response
 * @property {Answer | Promise<Answer>} answer
 * @property {Event[]} [before] events to raise ahead of the reply
 * @property {Event[]} [after]
 * @property {boolean} [isShared] whether every connection hears them
 */

const NOTHING = { json: 'null' };
const MOST_LISTED = 20;

/** @param {string} text */
const replyOf = (text) => ({ answer: { reply: Buffer.from(text) } });

/**
 * A busy broker asks this before it uses a second connection. Not finding its first, it keeps to that.
 * @param {Request} request
 */
const isBrokersProbe = ({ send, text }) => send === 'remote-eval' && text === 'remoteConnections()';

/**
 * @param {string} heading
 * @param {string[]} items
 */
function listed(heading, items) {
  const lines = items.slice(0, MOST_LISTED);
  if (items.length > MOST_LISTED) lines.push(`and ${items.length - MOST_LISTED} more`);
  return items.length > 0 ? [`${heading}:`, ...lines.map((line) => `  ${line}`)] : [];
}

class Double {
  /** @type {Request[]} */
  requests = [];
  stubs = new Stubs();
  /** @type {string[]} */
  #unanswered = [];
  #hasRecording;
  #onUnanswered;

  /**
   * @param {Script} script
   * @param {boolean} hasRecording
   * @param {(message: string) => void} [onUnanswered]
   */
  constructor(script, hasRecording, onUnanswered) {
    this.script = script;
    this.#hasRecording = hasRecording;
    this.#onUnanswered = onUnanswered;
  }

  /** @param {Request} request */
  hear(request) {
    this.requests.push(plainRequest(tidy(request)));
  }

  /**
   * @param {Request} request
   * @param {object} connection
   * @returns {Response}
   */
  respond(request, connection) {
    if (isChore(request)) return request.install ? replyOf(INSTALLED) : { answer: NOTHING };
    // A stubbed request still moves the recording on, so that it can be strict.
    const played = this.script.play(request, connection);
    const stub = this.stubs.find(request);
    if (!played && !stub && isBrokersProbe(request)) return replyOf('string[] {}');

    this.hear(request);
    if (stub) return { answer: stub(request) };
    if (played) {
      const { answerTo, events, eventsAfter } = played.step;
      const { isShared } = played;
      return { answer: answerTo(request), before: events, after: eventsAfter, isShared };
    }
    if (!this.#hasRecording && 'subscribe' in request) return { answer: NOTHING };
    return { answer: this.#refuse(request) };
  }

  verify() {
    const problems = [
      ...listed('These requests had no answer', this.#unanswered),
      ...listed('These exchanges were not used', this.script.unusedSteps().map(shownStep)),
    ];
    if (problems.length > 0) throw steveError('ERR_STEVE_RECORDING', problems.join('\n'));
  }

  /** @param {Request} request */
  #refuse(request) {
    const reason = this.#hasRecording
      ? this.script.explain(request)
      : `there is no stub for ${shown(request)}.`;
    this.#unanswered.push(shown(request));
    this.#onUnanswered?.(reason);
    return failure(REFUSAL + reason);
  }
}

module.exports = { Double };
