'use strict';
// One client's subscriptions, and the notifications that they give.

const { argumentError, steveError } = require('../errors');
const { isId, notification } = require('./json-rpc');

/** @import { Bridge } from '../bridge/bridge' */
/** @import { Id } from './json-rpc' */

/**
 * @typedef {object} Subscription
 * @property {Id} key
 * @property {any} event
 * @property {import('../../types/bridge').Listener} listener
 * @property {Bridge | null} bridge null if the one that carried it is lost
 */

const MAX_SUBSCRIPTIONS = 256;

/** @type {(event: any) => any} */
function nameOrPattern(event) {
  if (typeof event === 'string') return event;
  const { $pattern, $flags = '' } = event ?? {};
  if (typeof $pattern !== 'string' || typeof $flags !== 'string') {
    throw argumentError('The event must be a name, or {"$pattern":"…"}.');
  }
  try {
    return new RegExp($pattern, $flags);
  } catch (error) {
    throw argumentError(/** @type {Error} */ (error).message);
  }
}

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
   * @param {unknown} wanted a name or a pattern
   * @param {unknown} id of the client's choice; without it, notifications are short
   * @param {() => boolean} isAwaited whether the client will learn of its success
   */
  async subscribe(bridge, wanted, id, isAwaited) {
    const event = nameOrPattern(wanted);
    const key = id ?? event;
    if (!isId(key)) throw argumentError('Give a short string or a number as the subscription.');
    const existing = this.#subscriptions.get(key);
    if (existing) {
      if (`${existing.event}` === `${event}`) return;
      throw argumentError(`The subscription ${key} is for ${existing.event} already.`);
    }
    if (this.#subscriptions.size >= MAX_SUBSCRIPTIONS) {
      throw steveError('ERR_STEVE_LIMIT', `A client may have ${MAX_SUBSCRIPTIONS} subscriptions.`);
    }

    /** @type {Subscription} */
    const subscription = {
      key,
      event,
      bridge,
      listener: (content, name, details = undefined) => {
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
      await bridge.subscribe(event, subscription.listener);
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

  suspend() {
    for (const subscription of this.#subscriptions.values()) {
      subscription.bridge?.unsubscribe(subscription.event, subscription.listener).catch(() => {});
      subscription.bridge = null;
    }
  }

  /** Moves to the first bridge the subscriptions whose own bridge is gone. */
  restore() {
    const { first, lanes, isConnected } = this.#upstream;
    for (const subscription of this.#subscriptions.values()) {
      const { bridge, event, listener } = subscription;
      if (!first || !isConnected || (bridge && lanes.bridges.includes(bridge))) continue;
      subscription.bridge = first;
      first.subscribe(event, listener).catch(() => (subscription.bridge = null));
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
    subscription.bridge?.unsubscribe(subscription.event, subscription.listener).catch(() => {});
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
