'use strict';
// A stand-in for Steve that answers from a recording and from stubs, over the real protocol.

const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { argumentError } = require('../errors');
const { listenOn, readAddress } = require('../wire/address');
const { CONTROL_EVENT, answerOrder } = require('./control');
const { Double } = require('./double');
const { checkEvent } = require('./lines');
const { Peer } = require('./peer');
const { readRecording } = require('./reader');
const { Script } = require('./script');
const { responderFor } = require('./stubs');

/** @import * as Types from '../../types/replay' */
/** @import { Event } from './lines' */

const OPTIONS = { listen: 'string', strict: 'boolean', continuous: 'boolean', log: 'function' };
const ONLY_LOOPBACK =
  'the protocol has no authentication, so a recording is served on loopback only.';

/**
 * @param {unknown} file
 * @param {object} options
 */
function checkArguments(file, options) {
  if (typeof (file ?? '') !== 'string' && !(file instanceof URL) && !Buffer.isBuffer(file)) {
    throw argumentError('The recording must be a path, or null for none.');
  }
  for (const [name, value] of Object.entries(options)) {
    const type = OPTIONS[/** @type {keyof OPTIONS} */ (name)];
    if (value === undefined || typeof value === type) continue;
    const known = `There is no option ${JSON.stringify(name)}. There are ${Object.keys(OPTIONS).join(', ')}.`;
    throw argumentError(type ? `The option ${name} must be a ${type}.` : known);
  }
}

/** @implements {Types.ReplayServer} */
class ReplayServer {
  host = '';
  port = 0;
  /** @type {Set<Peer>} */
  #peers = new Set();
  /** @type {Set<Peer>} those that have greeted, and not said goodbye */
  #clients = new Set();
  /** @type {string | undefined} */
  #portFolder;
  /** @type {Promise<unknown> | undefined} */
  #closing;
  #double;
  #server;

  /**
   * @param {Double} double
   * @param {boolean} continuous
   */
  constructor(double, continuous) {
    this.#double = double;
    /** @type {import('./peer').Host} */
    const host = {
      onGreeting: (peer) => {
        if (this.#clients.size === 0 && !continuous) double.script.rewind();
        this.#clients.add(peer);
        for (const event of double.script.firstEvents) peer.raise(event);
      },
      onLeaving: (peer) => this.#clients.delete(peer),
      hear: (request) => double.hear(request),
      respond: (request, peer) =>
        request.send === CONTROL_EVENT
          ? { answer: answerOrder(request.text, double, host.broadcast) }
          : double.respond(request, peer),
      broadcast: (event) => this.#broadcast(event),
    };
    this.#server = net.createServer({ noDelay: true }, (socket) => {
      const peer = new Peer(socket, host);
      this.#peers.add(peer);
      socket.on('close', () => this.#peers.delete(peer));
    });
  }

  get requests() {
    return this.#double.requests;
  }

  /** The port file is in a folder of its own, so that no other program takes this for its RV. */
  get env() {
    if (this.#portFolder === undefined) {
      this.#portFolder = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-replay-'));
      const portFiles = path.join(this.#portFolder, 'tweak_rv_proc');
      fs.mkdirSync(portFiles);
      fs.writeFileSync(path.join(portFiles, `${process.pid}_`), `${this.port}\n`);
    }
    return { TMPDIR: this.#portFolder, TMP: this.#portFolder, TEMP: this.#portFolder };
  }

  /** @param {string} address */
  async listen(address) {
    return Object.assign(this, await listenOn(this.#server, readAddress(address), ONLY_LOOPBACK));
  }

  // These are bound, so that one can be handed to a test's hook as it is.

  unused = () => this.#double.script.unused();

  verify = () => this.#double.verify();

  /** @type {Types.ReplayServer['stub']} */
  stub = (which, answer) => this.#double.stubs.add(which, responderFor(answer));

  /** @type {Types.ReplayServer['emit']} */
  emit = (event, content, details) => this.#broadcast(checkEvent({ event, content, details }));

  close = async () => {
    for (const peer of this.#peers) peer.dismiss();
    try {
      if (this.#portFolder) fs.rmSync(this.#portFolder, { recursive: true, force: true });
    } catch {
      // It is a program's temporary folder, and Windows removes no file that is still open.
    }
    await (this.#closing ??= once(this.#server.close(), 'close'));
  };

  [Symbol.asyncDispose]() {
    return this.close();
  }

  /** @param {Event} event */
  #broadcast(event) {
    for (const client of this.#clients) client.raise(event);
  }
}

/** @type {typeof Types.replay} */
async function replay(file, options = {}) {
  checkArguments(file, options);
  const { listen = '127.0.0.1:0', strict = false, continuous = false, log } = options;
  const hasRecording = file !== undefined && file !== null;
  const script = new Script(hasRecording ? await readRecording(file, continuous) : [], strict);
  return new ReplayServer(new Double(script, hasRecording, log), continuous).listen(listen);
}

module.exports = { replay };
