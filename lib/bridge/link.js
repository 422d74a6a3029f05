'use strict';
// The way to one RV, which can outlast any one connection. Requests are never carried over from a
// connection to the next, so none is sent twice.

const { EventEmitter } = require('node:events');
const { steveError } = require('../errors');
const { Recorder } = require('../recording/recording');
const { onAbort } = require('../wire/on-abort');
const { promised } = require('../wire/request');
const { openOnce, openWhenThere, readOptions } = require('./open');
const { askedFor, sameAs } = require('./target');

/** @import { SteveError } from '../../types' */
/** @import { Connection } from '../wire/connection' */
/** @import { Settings } from './open' */

/**
 * Has the surface of a Connection. With `reconnect` it emits `lost` and `back`; what a listener
 * asks for on `back` goes out before anything of the program's.
 * @extends {EventEmitter<{ lost: [reason: SteveError], back: [] }>}
 */
class Link extends EventEmitter {
  /** @type {Connection['onEvent']} */
  onEvent = () => {};

  /** Stops reconnecting. */
  #stop = new AbortController();
  #closedByUs = false;
  #settings;

  /**
   * @param {Connection} connection
   * @param {Settings} settings
   */
  constructor(connection, settings) {
    super();
    this.#settings = settings;
    /** The current connection, which has ended while RV is away. */
    this.connection = this.#adopt(connection);
    const ended = settings.reconnect ? this.#keepReturning() : connection.closed;
    /** @type {Promise<SteveError | null>} settles when the link is over for good */
    this.closed = ended.finally(() => settings.recorder?.close());
  }

  get name() {
    return this.connection.name;
  }

  get address() {
    return this.connection.address;
  }

  get isOpen() {
    return this.connection.isOpen;
  }

  /** @type {Connection['request']} */
  request(event, text, interpret, options) {
    return promised((outcome) => this.startRequest(event, text, interpret, outcome, options));
  }

  /** @type {Connection['startRequest']} */
  startRequest(event, text, interpret, outcome, options) {
    this.#usable().startRequest(event, text, interpret, outcome, options);
  }

  /** @type {Connection['post']} */
  async post(frame, options) {
    return this.#usable().post(frame, options);
  }

  /** @type {Connection['ping']} */
  async ping(options) {
    return this.#usable().ping(options);
  }

  async close() {
    this.#closedByUs = true;
    this.#stop.abort();
    await this.connection.close();
    await this.closed;
  }

  #usable() {
    const { connection } = this;
    if (connection.isOpen || !this.#settings.reconnect || this.#stop.signal.aborted) {
      return connection;
    }
    throw steveError('ERR_STEVE_CLOSED', 'The connection to Steve was lost, and is being retried.');
  }

  /** @param {Connection} connection */
  #adopt(connection) {
    connection.onEvent = (...event) => this.onEvent(...event);
    return connection;
  }

  async #keepReturning() {
    const { signal, onDisconnect, onReconnect } = this.#settings;
    const settings = { ...this.#settings, signal: this.#stop.signal };
    const stopListening = onAbort(signal, () => this.#stop.abort(signal?.reason));
    try {
      for (;;) {
        const target = sameAs(settings, this.address.port);
        const reason = await this.connection.closed;
        if (!reason || settings.signal.aborted) return reason;
        this.emit('lost', reason);
        // In tasks of their own, so that one that throws does not end the link.
        queueMicrotask(() => onDisconnect?.(reason));

        this.connection = this.#adopt(await openWhenThere(target, settings, 0));
        if (this.#closedByUs) return await this.connection.close().then(() => null);
        this.emit('back');
        queueMicrotask(() => onReconnect?.());
      }
    } catch (error) {
      return this.#closedByUs ? null : /** @type {SteveError} */ (error);
    } finally {
      this.#stop.abort();
      stopListening();
    }
  }
}

/**
 * @param {Settings} settings
 * @param {(settings: Settings) => Promise<Connection>} open makes the first connection
 */
async function linkThrough(settings, open) {
  const recorder = settings.record === undefined ? undefined : new Recorder(settings.record);
  try {
    const recorded = { ...settings, recorder };
    return new Link(await open(recorded), recorded);
  } catch (error) {
    recorder?.close();
    throw error;
  }
}

/** @param {import('../../types/connect').ConnectOptions} options */
async function openLink(options) {
  return linkThrough(readOptions(options), (settings) => {
    const target = askedFor(settings);
    return settings.wait
      ? openWhenThere(target, settings, settings.timeout)
      : openOnce(target, settings);
  });
}

module.exports = { Link, linkThrough, openLink };
