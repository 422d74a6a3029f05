'use strict';
// The broker's bridges to Steve, whose values are JSON text. The first outlasts any loss of RV. Others
// are opened while clients wait for a turn, and are kept until they are lost.

const { EventEmitter } = require('node:events');
const { Bridge } = require('../bridge/bridge');
const { JSON_TEXT } = require('../bridge/forms');
const { launchLink } = require('../bridge/launch');
const { openLink } = require('../bridge/link');
const { readOptions } = require('../bridge/open');
const { argumentError } = require('../errors');
const requests = require('../remote/requests');
const { LOCALHOST } = require('../wire/address');
const { promised } = require('../wire/request');
const { Lanes } = require('./lanes');

/** @import { Link } from '../bridge/link' */
/** @import { ConnectOptions } from '../../types/connect' */

const USUAL_CONNECTIONS = 8;
const MAX_CONNECTIONS = 64;
// Each attempt raises events in RV, so one that failed is not made again soon.
const PAUSE_AFTER_FAILURE_MS = 10_000;

const NO_TIMEOUT = { timeout: 0 };

/** @param {Link} link */
const jsonBridge = (link) => new Bridge(link, JSON_TEXT);

/**
 * @param {Bridge} bridge
 * @param {string} scope
 */
function forget(bridge, scope) {
  return promised((outcome) =>
    bridge.start(requests.request({ forget: scope }), outcome, NO_TIMEOUT),
  );
}

/**
 * Throws if a new connection is not fit to stay beside the first.
 * @param {Bridge} bridge
 * @param {string} firstName
 */
async function vet(bridge, firstName) {
  // RV binds a connection to the window that is active then, and lists only that window's.
  const listed = await bridge.send('remote-eval', 'remoteConnections()');
  if (!listed.includes(`"${firstName}@`)) throw new Error('It would drive another window of RV.');
  // Any request installs the agent, without which RV crashes if that window closes on two connections.
  await forget(bridge, `${firstName}/nobody`);
}

/** @extends {EventEmitter<{ lost: [reason: Error], back: [], laneLost: [] }>} */
class Upstream extends EventEmitter {
  /** @type {Lanes<Bridge>} */
  lanes = new Lanes(() => this.#addLane());
  /** @type {Bridge | undefined} */
  first;
  scopeCount = 0;
  /** @type {Link | undefined} */
  #link;
  #stop = new AbortController();
  #mayAddLane = true;
  #options;
  #connections;
  #log;

  /**
   * @param {ConnectOptions} options
   * @param {number | undefined} connections
   * @param {(message: string) => void} log
   */
  constructor(options, connections, log) {
    super();
    if (connections !== undefined) {
      if (!Number.isInteger(connections) || connections < 1 || connections > MAX_CONNECTIONS) {
        throw argumentError(`connections must be a whole number from 1 to ${MAX_CONNECTIONS}.`);
      }
    }
    this.timeout = readOptions(options).timeout;
    this.#options = options;
    this.#connections = connections;
    this.#log = log;
  }

  get isConnected() {
    return this.#link?.isOpen ?? false;
  }

  /**
   * Gives the process of the RV that it started, if it was to start one.
   * @param {import('../../types/connect').LaunchOptions} [launch]
   */
  async connect(launch) {
    const options = { ...this.#options, ...launch, reconnect: true };
    const { link, process } = launch
      ? await launchLink(options)
      : { link: await openLink(options), process: undefined };
    this.#link = link;
    this.first = jsonBridge(link);
    link.on('lost', (reason) => {
      this.#log(`${reason.message} Retrying.`);
      this.emit('lost', reason);
    });
    link.on('back', () => {
      this.#log('Connected to Steve again.');
      this.emit('back');
    });
    link.closed.then((reason) => reason && this.#log(`Stopped retrying. ${reason.message}`));
    this.lanes.add(this.first);
    return process;
  }

  /**
   * RV drops a scope by itself when the connection that it is named for leaves.
   * @param {number} number
   */
  scope(number) {
    return `${this.#link?.name}/${number}`;
  }

  /**
   * @param {number} number
   * @param {Bridge | undefined} bridge the one that still has requests in that scope, if any
   */
  forgetScope(number, bridge = this.first) {
    if (bridge) forget(bridge, this.scope(number)).catch(() => {});
  }

  async close() {
    this.#stop.abort();
    await Promise.all(this.lanes.bridges.map((bridge) => bridge.close()));
  }

  /** RV asks its user about each connection from elsewhere, and a recording tells of only one. */
  get #mostLanes() {
    if (this.#options.record !== undefined) return 1;
    return this.#connections ?? (this.#link?.address.host === LOCALHOST ? USUAL_CONNECTIONS : 1);
  }

  async #addLane() {
    const first = this.#link;
    if (!first?.isOpen || !this.#mayAddLane || this.lanes.bridges.length >= this.#mostLanes) return;
    this.#mayAddLane = false;
    const { signal } = this.#stop;
    let bridge;
    try {
      const { name, timeout } = this.#options;
      bridge = jsonBridge(await openLink({ ...first.address, name, timeout, signal }));
      const abandon = bridge.close.bind(bridge);
      signal.addEventListener('abort', abandon);
      await vet(bridge, first.name).finally(() => signal.removeEventListener('abort', abandon));
    } catch (error) {
      await bridge?.close();
      if (signal.aborted) return;
      this.#log(`Clients wait for lack of another connection. ${Object(error).message}`);
      setTimeout(() => (this.#mayAddLane = true), PAUSE_AFTER_FAILURE_MS).unref();
      return;
    }
    this.#mayAddLane = true;
    bridge.closed.then(() => {
      this.lanes.remove(bridge);
      this.emit('laneLost');
    });
    this.lanes.add(bridge);
  }
}

module.exports = { NO_TIMEOUT, Upstream };
