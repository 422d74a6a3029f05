'use strict';
// One client's subscriptions, and the notifications that they give.

const { argumentError, steveError } = require('../errors');
const { isId, notification } = require('./json-rpc');
const { readEvents } = require('./patterns');
const { NO_TIMEOUT } = require('./upstream');

/** @import { Bridge } from '../bridge/bridge' */
/** @import { Id } from './json-rpc' */

/**
 * @typedef {object} Subscription
 * @property {Id} key
 * @property {(string | RegExp)[]} events
 * @property {import('../../types/bridge').Listener} listener
 * @property {Bridge | null} bridge null if the one that carried it is lost
 */

const MAX_SUBSCRIPTIONS = 256;

/** @param {string | Uint8Array} content */
function contentValue(content) {
  return typeof content === 'string'
    ? content
    : { $base64: Buffer.from(content).toString('base64') };
}

class EventFeed {
  /** @type {Map<Id, Subscription>} */
  #subscriptions = new Map();
  #missed = 0;
  #upstream;
  #transport;
  #reportMissed;

  /**
   * @param {import('./upstream').Upstream} upstream
   * @param {import('./transport').Transport} transport
   * @param {(count: number) => void} reportMissed
   */
  constructor(upstream, transport, reportMissed) {
    this.#upstream = upstream;
    this.#transport = transport;
    this.#reportMissed = reportMissed;
  }

  /**
   * @param {Bridge} bridge
   * @param {unknown} wanted
   * @param {unknown} id of the client's choice; without it, notifications are short
   * @param {() => boolean} isAwaited whether the client will learn of its success
   */
  async subscribe(bridge, wanted, id, isAwaited) {
    const events = readEvents(wanted);
    const key = id ?? wanted;
    if (!isId(key)) throw argumentError('Give a short string or a number as the subscription.');
    const existing = this.#subscriptions.get(key);
    if (existing) {
      if (`${existing.events}` === `${events}`) return;
      throw argumentError(`The subscription ${key} is for ${existing.events} already.`);
    }
    if (this.#subscriptions.size >= MAX_SUBSCRIPTIONS) {
      throw steveError('ERR_STEVE_LIMIT', `A client may have ${MAX_SUBSCRIPTIONS} subscriptions.`);
    }

    /** @type {Subscription} */
    const subscription = {
      key,
      events,
      bridge,
      listener: (content, name, details) => {
        if (!this.#isLive(subscription) || !this.#makeWayFor(content.length)) return;
        const value = contentValue(content);
        const params =
          id === undefined
            ? [name, value]
            : { subscription: id, event: name, content: value, details };
        this.#transport.send(notification('event', params));
      },
    };
    this.#subscriptions.set(key, subscription);
    try {
      await bridge.subscribe(events, subscription.listener, NO_TIMEOUT);
      if (!isAwaited()) this.#end(subscription);
    } catch (error) {
      this.#end(subscription);
      throw error;
    }
  }

  /** @param {unknown} key */
  unsubscribe(key) {
    if (!isId(key)) throw argumentError('Give the subscription, or the name of its event.');
    const subscription = this.#subscriptions.get(key);
    if (subscription) this.#end(subscription);
  }

  /** Moves to the first bridge the subscriptions whose own bridge is gone. */
  restore() {
    const { first, lanes, isConnected } = this.#upstream;
    for (const subscription of this.#subscriptions.values()) {
      const { bridge, events, listener } = subscription;
      if (!first || !isConnected || (bridge && lanes.bridges.includes(bridge))) continue;
      subscription.bridge = first;
      first.subscribe(events, listener, NO_TIMEOUT).catch(() => (subscription.bridge = null));
    }
  }

  /** Tells the client of missed events once it reads again, even if no other event follows. */
  catchUp() {
    if (this.#missed > 0 && !this.#transport.outbox.isCongested) this.#makeWayFor(0);
  }

  close() {
    for (const subscription of this.#subscriptions.values()) this.#end(subscription);
  }

  /** @param {Subscription} subscription */
  #isLive(subscription) {
    return this.#subscriptions.get(subscription.key) === subscription;
  }

  /**
   * Nobody waits for RV to hear of it, since another client's dialog may hold up that bridge.
   * @param {Subscription} subscription
   */
  #end(subscription) {
    if (this.#isLive(subscription)) this.#subscriptions.delete(subscription.key);
    subscription.bridge?.unsubscribe(subscription.events, subscription.listener).catch(() => {});
  }

  /**
   * Returns whether an event of this size may be sent.
   * @param {number} bytes
   */
  #makeWayFor(bytes) {
    if (!this.#transport.outbox.account.hasRoomFor(bytes)) {
      this.#missed++;
      this.#transport.scheduleTurn();
      return false;
    }
    if (this.#missed > 0) this.#reportMissed(this.#missed);
    this.#missed = 0;
    return true;
  }
}

module.exports = { EventFeed };
