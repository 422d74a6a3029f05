'use strict';
// The bridge's end of the agent: sends it requests, and installs it first on each connection.

const { steveError } = require('../errors');
const { promised } = require('../wire/request');
const { AGENT_EVENT, INSTALLED, INSTALL_CODE } = require('./install');

/** @import { RequestOptions } from '../../types/bridge' */
/** @import { Connection } from '../wire/connection' */
/** @import { Outcome } from '../wire/request' */
/** @typedef {Pick<Connection, 'startRequest'> & { connection: object }} Link */

class Agent {
  #link;
  /** @type {object | null} the connection on which installing has been asked for */
  #installedOn = null;
  /** @type {string | null} what RV said if that failed */
  #refusal = null;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /**
   * Throws if it cannot be started.
   * @template T
   * @param {string} request its JSON
   * @param {(reply: Buffer) => T} interpret
   * @param {Outcome<T>} outcome
   * @param {RequestOptions} [options]
   */
  start(request, interpret, outcome, options) {
    const { connection } = this.#link;
    if (this.#installedOn !== connection) this.#install(connection, options);
    if (this.#refusal !== '') interpret = this.#unlessRefused(interpret);
    this.#link.startRequest(AGENT_EVENT, request, interpret, outcome, options);
  }

  /**
   * @template T
   * @param {string} request
   * @param {(reply: Buffer) => T} interpret
   * @param {RequestOptions} [options]
   * @returns {Promise<T>}
   */
  request(request, interpret, options) {
    return promised((outcome) => this.start(request, interpret, outcome, options));
  }

  /**
   * Requests go right behind this without waiting, so that they keep their order. It has no timeout
   * of its own, since it serves those that come later too.
   * @param {object} connection
   * @param {RequestOptions} [options]
   */
  #install(connection, options) {
    if (options?.signal?.aborted) return;
    const outcome = {
      resolve: (/** @type {string} */ said) => {
        this.#refusal = said === INSTALLED ? '' : said || null;
        if (said !== INSTALLED) this.#installedOn = null;
      },
      reject() {},
    };
    this.#link.startRequest('remote-pyeval', INSTALL_CODE, String, outcome, { timeout: 0 });
    this.#installedOn = connection;
    this.#refusal = null;
  }

  /**
   * @template T
   * @param {(reply: Buffer) => T} interpret
   */
  #unlessRefused(interpret) {
    return (/** @type {Buffer} */ reply) => {
      if (reply.length > 0 || !this.#refusal) return interpret(reply);
      const message = `RV could not load our code, which needs Python 3.9 or later: ${this.#refusal}`;
      throw steveError('ERR_STEVE_REMOTE', message);
    };
  }
}

module.exports = { Agent };
