'use strict';
// One client of the replay server, spoken to as RV would.

const { writeEvent } = require('../remote/events');
const frames = require('../wire/frames');
const { failure, writeReply } = require('./answers');
const { REFUSAL } = require('./refusal');
const { readRequest } = require('./requests');

/** @import { Response } from './double' */
/** @import { Event } from './lines' */
/** @import { Request } from './requests' */

/**
 * @typedef {object} Host
 * @property {(peer: Peer) => void} onGreeting
 * @property {(peer: Peer) => void} onLeaving
 * @property {(request: Request) => void} hear
 * @property {(request: Request, peer: Peer) => Response} respond
 * @property {(event: Event) => void} broadcast
 */

const DATA_EVENT = /^DATAEVENT\(([^,]*),[^,]*,([^]*)\)$/;

class Peer {
  /** Frames are handled in order, though a stub may take its time. */
  #handled = Promise.resolve();
  #socket;
  #host;

  /**
   * @param {import('node:net').Socket} socket
   * @param {Host} host
   */
  constructor(socket, host) {
    this.#socket = socket;
    this.#host = host;
    const reader = new frames.FrameReader((type, payload) => {
      this.#handled = this.#handled
        .then(() => this.#handle(type, payload))
        .catch(() => void socket.destroy());
    });
    socket.on('error', () => {});
    socket.on('close', () => host.onLeaving(this));
    socket.on('drain', () => socket.resume());
    socket.on('data', (chunk) => {
      try {
        reader.push(chunk);
      } catch {
        socket.destroy(); // as RV does with a peer that speaks something else
      }
    });
  }

  /** @param {Event} event */
  raise({ event, content = '', details = {} }) {
    this.#write(writeEvent({ event, content, details }));
  }

  dismiss() {
    this.#socket.end(frames.DISCONNECT).destroySoon();
  }

  /**
   * @param {string} type
   * @param {Buffer} payload
   */
  async #handle(type, payload) {
    const [, sendData, contentType] = DATA_EVENT.exec(type) ?? [];
    if (sendData) {
      this.#host.hear({ sendData, data: payload, contentType });
    } else if (type.endsWith('GREETING')) {
      this.#write(frames.frame('GREETING', 'replay'));
      this.#host.onGreeting(this);
    } else if (type === 'PING') {
      this.#write(frames.PONG);
    } else if (type === 'MESSAGE' && frames.isDisconnect(payload)) {
      this.#host.onLeaving(this);
      this.#socket.end();
    } else if (type === 'MESSAGE') {
      const message = frames.readEventMessage(payload);
      if (message?.wantsReply)
        await this.#answer(readRequest({ ...message, text: `${message.text}` }));
    }
  }

  /** @param {Request} request */
  async #answer(request) {
    const { answer, before = [], after = [], isShared } = this.#respond(request);
    const raise = (/** @type {Event} */ event) =>
      isShared ? this.#host.broadcast(event) : this.raise(event);
    before.forEach(raise);
    const reply = writeReply(request, await answer);
    this.#write(`MESSAGE ${'RETURN '.length + reply.length} RETURN `);
    this.#write(reply);
    after.forEach(raise);
  }

  /**
   * @param {Request} request
   * @returns {Response}
   */
  #respond(request) {
    try {
      return this.#host.respond(request, this);
    } catch (error) {
      return { answer: failure(REFUSAL + /** @type {Error} */ (error).message) };
    }
  }

  /** @param {string | Buffer} bytes */
  #write(bytes) {
    const socket = this.#socket;
    if (!socket.writable) return;
    // A reply and the events after it share a write, and so do the replies to one chunk of requests.
    if (!socket.writableCorked) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    if (!socket.write(bytes)) socket.pause();
  }
}

module.exports = { Peer };
