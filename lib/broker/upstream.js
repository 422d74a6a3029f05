'use strict';
// The broker's bridge to Steve, which it reopens when it is lost. Its values are JSON text.

const { setTimeout: sleep } = require('node:timers/promises');
const { Bridge } = require('../bridge/bridge');
const { openConnection } = require('../bridge/open');
const { Recorder } = require('../recording/recording');
const { Subscriptions } = require('../bridge/subscriptions');
const { steveError } = require('../errors');
const { toJSON } = require('../parse/readers');

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;

class Upstream {
  /** @type {Bridge | null} */
  #bridge = null;
  #stop = new AbortController();
  #options;
  #recorder;
  #log;

  /** These outlast any one connection. */
  subscriptions = new Subscriptions(async (change, event) => {
    await this.bridge[change](event, this.#deliver);
  });

  /**
   * @param {import('../../types/bridge').ConnectOptions} options
   * @param {string | undefined} record
   * @param {(message: string) => void} log
   */
  constructor(options, record, log) {
    this.#options = { ...options, signal: this.#stop.signal };
    this.#recorder = record === undefined ? undefined : new Recorder(record);
    this.#log = log;
  }

  get bridge() {
    if (this.#bridge) return this.#bridge;
    throw steveError('ERR_STEVE_CLOSED', 'The broker is not connected to Steve, and is retrying.');
  }

  async connect() {
    const bridge = new Bridge(await openConnection(this.#options, this.#recorder), toJSON);
    this.#bridge = bridge;
    bridge.closed.then((reason) => reason && this.#reconnect(reason));
    for (const event of this.subscriptions.events) {
      bridge.subscribe(event, this.#deliver).catch((error) => {
        this.#log(`Could not subscribe to ${event} again: ${error.message}`);
      });
    }
  }

  async close() {
    this.#stop.abort();
    await this.#bridge?.close();
    this.#recorder?.close();
  }

  /** @type {import('../../types/bridge').Listener} */
  #deliver = (content, event) => this.subscriptions.deliver(event, content);

  /** @param {Error} reason */
  async #reconnect(reason) {
    const { signal } = this.#stop;
    this.#bridge = null;
    this.#log(`${reason.message} Retrying.`);
    for (
      let delay = FIRST_RETRY_MS;
      !signal.aborted;
      delay = Math.min(2 * delay, LONGEST_RETRY_MS)
    ) {
      try {
        await sleep(delay, undefined, { signal });
        await this.connect();
        this.#log('Connected to Steve again.');
        return;
      } catch {
        // Steve is not back yet, or the broker is closing.
      }
    }
  }
}

module.exports = { Upstream };
