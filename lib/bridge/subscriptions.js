'use strict';
// Who listens to which events. RV is told when a name or a pattern gains its first listener or loses
// its last. Patterns are matched here, where they mean what they do in JavaScript: RV forwards every
// name until it is told that none matches.

const { muteFrame, readEvent, writeWhich } = require('../remote/events');
const { replyValue } = require('../remote/messages');
const { writeValue } = require('../remote/values');
const { onAbort } = require('../wire/on-abort');
const { abortError, checkSignal } = require('../wire/request');
const { matches } = require('./event-names');

/** @import { SteveError } from '../../types' */
/** @import { Listener, RequestOptions, SteveEvent } from '../../types/bridge' */
/** @import { Agent } from '../remote/agent' */
/** @import { Link } from './link' */

/**
 * @typedef {object} Topic
 * @property {string | RegExp} which
 * @property {Set<Subscription>} subscriptions
 * @property {boolean} isKnown RV has confirmed it, on this connection
 */

/**
 * @typedef {object} Subscription
 * @property {Listener} listener
 * @property {Set<Topic>} topics
 * @property {(reason: SteveError | null) => void} end for when the program did not unsubscribe
 * @property {() => void} release lets go of its signal
 */

const NO_LIMIT = { timeout: 0 };
const ignore = () => {};

class Subscriptions {
  /** @type {Map<string, Topic>} */
  #names = new Map();
  /** @type {Map<string, Topic>} */
  #patterns = new Map();
  /** @type {Set<string>} */
  #muted = new Set();
  #link;
  #agent;

  /**
   * @param {Link} link
   * @param {Agent} agent
   */
  constructor(link, agent) {
    this.#link = link;
    this.#agent = agent;
    link.onEvent = (...received) => this.#deliver(readEvent(...received));
    link.on('lost', () => this.#topics().forEach((topic) => (topic.isKnown = false)));
    // This fails only with the connection, and then the next one restores them.
    link.on('back', () => this.#topics().forEach((t) => this.#start(t, NO_LIMIT).catch(ignore)));
    link.closed.then((reason) => this.#endAll(reason), ignore);
  }

  /**
   * Resolves once RV forwards the events. If it rejects, nothing is left of the subscription.
   * @param {(string | RegExp)[]} wanted
   * @param {Listener} listener
   * @param {RequestOptions} options the signal also ends the subscription
   * @param {Subscription['end']} [onEnd] called if the signal or the link does
   */
  async add(wanted, listener, options, onEnd = ignore) {
    const { signal } = options;
    if (signal) checkSignal(signal);
    /** @type {Subscription} */
    const subscription = {
      listener,
      topics: new Set(wanted.map((which) => this.#find(which) ?? this.#create(which))),
      end: (reason) => {
        onEnd(reason);
        for (const topic of subscription.topics) this.#leave(topic, subscription).catch(ignore);
      },
      release: signal ? onAbort(signal, () => subscription.end(abortError(signal))) : ignore,
    };
    for (const topic of subscription.topics) topic.subscriptions.add(subscription);

    const unknown = [...subscription.topics].filter((t) => !t.isKnown || !this.#link.isOpen);
    try {
      await Promise.all(unknown.map((topic) => this.#start(topic, options)));
    } catch (error) {
      // RV may yet run a request that has timed out, so it is told to undo it.
      subscription.end(/** @type {SteveError} */ (error));
      throw error;
    }
  }

  /**
   * The listener hears nothing from now on, even if this rejects.
   * @param {(string | RegExp)[]} unwanted
   * @param {Listener} listener
   * @param {RequestOptions} [options]
   */
  async remove(unwanted, listener, options) {
    const left = unwanted.flatMap((which) => {
      const topic = this.#find(which);
      if (!topic) return [];
      const own = [...topic.subscriptions].filter((each) => each.listener === listener);
      return own.map((subscription) => this.#leave(topic, subscription, options));
    });
    await Promise.all(left);
  }

  #topics() {
    return [...this.#names.values(), ...this.#patterns.values()];
  }

  /** @param {string | RegExp} which */
  #tableOf(which) {
    return typeof which === 'string' ? this.#names : this.#patterns;
  }

  /** @param {string | RegExp} which */
  #find(which) {
    return this.#tableOf(which).get(`${which}`);
  }

  /** @param {string | RegExp} which */
  #create(which) {
    /** @type {Topic} */
    const topic = { which, subscriptions: new Set(), isKnown: false };
    this.#tableOf(which).set(`${which}`, topic);
    return topic;
  }

  /**
   * @param {Topic} topic
   * @param {RequestOptions} options
   */
  async #start(topic, options) {
    // The agent does the same, since the pattern may match what was muted.
    if (typeof topic.which !== 'string') this.#muted.clear();
    const request = writeValue({ subscribe: writeWhich(topic.which) });
    await this.#agent.request(request, replyValue, options);
    topic.isKnown = true;
  }

  /**
   * @param {Topic} topic
   * @param {Subscription} subscription
   * @param {RequestOptions} [options]
   */
  async #leave(topic, subscription, options = NO_LIMIT) {
    topic.subscriptions.delete(subscription);
    subscription.topics.delete(topic);
    if (subscription.topics.size === 0) subscription.release();
    if (topic.subscriptions.size > 0) return;

    this.#tableOf(topic.which).delete(`${topic.which}`);
    const request = writeValue({ unsubscribe: writeWhich(topic.which) });
    await this.#agent.request(request, replyValue, { timeout: options.timeout }).catch((error) => {
      if (error.code !== 'ERR_STEVE_CLOSED') throw error;
    });
  }

  /** @param {SteveError | null} reason */
  #endAll(reason) {
    for (const { subscriptions } of this.#topics()) {
      for (const subscription of subscriptions) subscription.end(reason);
    }
  }

  /** @param {SteveEvent} received */
  #deliver({ event, content, details }) {
    const named = this.#names.get(event);
    const topics = named ? [named] : [];
    for (const topic of this.#patterns.values()) {
      if (matches(/** @type {RegExp} */ (topic.which), event)) topics.push(topic);
    }
    if (topics.length === 0) this.#mute(event);

    /** @type {Set<Listener>} */
    const called = new Set();
    for (const { subscriptions } of topics) {
      for (const subscription of subscriptions) {
        const { listener } = subscription;
        // Each in a task of its own, so that one that throws costs no frame and no other listener.
        queueMicrotask(() => {
          if (called.has(listener) || !subscriptions.has(subscription)) return;
          called.add(listener);
          listener(content, event, details);
        });
      }
    }
  }

  /** @param {string} event */
  #mute(event) {
    if (this.#patterns.size === 0 || this.#muted.has(event)) return;
    this.#muted.add(event);
    this.#link.post(muteFrame(event), NO_LIMIT).catch(ignore);
  }
}

module.exports = { Subscriptions };
