'use strict';
// Who listens to which event. Steve is told when an event gains its first listener or loses its last.

/** @import { Listener } from '../../types/bridge' */

class Subscriptions {
  /** @type {Map<string, { listeners: Set<Listener>, started: Promise<unknown> }>} */
  #events = new Map();
  #tellSteve;

  /** @param {(change: 'subscribe' | 'unsubscribe', event: string) => Promise<unknown>} tellSteve */
  constructor(tellSteve) {
    this.#tellSteve = tellSteve;
  }

  get events() {
    return [...this.#events.keys()];
  }

  /**
   * @param {string} event
   * @param {Listener} listener
   */
  async add(event, listener) {
    let entry = this.#events.get(event);
    if (!entry) {
      entry = { listeners: new Set(), started: this.#tellSteve('subscribe', event) };
      this.#events.set(event, entry);
    }
    entry.listeners.add(listener);
    try {
      await entry.started;
    } catch (error) {
      if (this.#events.get(event) === entry) this.#events.delete(event);
      throw error;
    }
  }

  /**
   * @param {string} event
   * @param {Listener} listener
   */
  async remove(event, listener) {
    const listeners = this.#events.get(event)?.listeners;
    if (!listeners?.delete(listener) || listeners.size > 0) return;
    this.#events.delete(event);
    await this.#tellSteve('unsubscribe', event).catch((error) => {
      if (error.code !== 'ERR_STEVE_CLOSED') throw error;
    });
  }

  /** Bindings outlive a connection, so they are undone on the way out, without waiting. */
  abandon() {
    for (const event of this.events) this.#tellSteve('unsubscribe', event).catch(() => {});
    this.#events.clear();
  }

  /**
   * @param {string} event
   * @param {string | Uint8Array} content
   */
  deliver(event, content) {
    // Each in a task of its own, so that one that throws costs no frame and no other listener.
    for (const listener of this.#events.get(event)?.listeners ?? []) {
      queueMicrotask(() => listener(content, event));
    }
  }
}

module.exports = { Subscriptions };
