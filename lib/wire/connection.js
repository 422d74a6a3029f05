'use strict';
// One socket to Steve. Replies carry no id, so each belongs to the oldest request that was sent.

const { randomBytes } = require('node:crypto');
const net = require('node:net');
const { steveError } = require('../errors');
const { formatAddress } = require('./address');
const { Deadlines } = require('./deadlines');
const { onWayOut } = require('./farewell');
const frames = require('./frames');
const { Queue } = require('./queue');
const { Request, promised } = require('./request');

/** @import { SteveError } from '../../types' */
/** @import { RequestOptions } from '../../types/bridge' */
/** @import { Recorder } from '../recording/recording' */
/** @import { Outcome } from './request' */

/**
 * @typedef {object} Outgoing
 * @property {string | Buffer} frame
 * @property {Request<any>} request
 * @property {Queue<Outgoing> | null} awaits where it waits for its answer, if it has one
 * @property {{ event: string, text: string }} [recorded]
 */

const MAX_PENDING = 1_000_000;
const MAX_UNSENT_BYTES = 512 * 1024 * 1024;
// Requests made together share a write, but one small enough that Steve starts while more are made.
const WRITE_BYTES = 8 * 1024;
const CLOSE_GRACE_MS = 2000;
const NO_REPLY = Buffer.alloc(0);

const ignore = () => {};

function withResolvers() {
  /** @type {Outcome<void>} */
  let outcome = { resolve: ignore, reject: ignore };
  const promise = promised((/** @type {Outcome<void>} */ made) => (outcome = made));
  return { promise, ...outcome };
}

class Connection {
  /** RV drops a second connection with the same name. */
  name = `steve-parse-${randomBytes(8).toString('hex')}`;
  /** @type {(event: string, content: string | Buffer) => void} */
  onEvent = ignore;

  /** @type {Queue<Outgoing>} */
  #unsent = new Queue();
  /** @type {Queue<Outgoing>} */
  #awaitingReturn = new Queue();
  /** @type {Queue<Outgoing>} */
  #awaitingPong = new Queue();
  #unsentBytes = 0;
  #flushScheduled = false;
  /** @type {SteveError | null} why nothing more can be sent */
  #ended = null;
  #closedByUs = false;
  #socket;
  #greeting;
  #timeout;
  #deadlines;
  #recorder;

  /**
   * @param {{ host: string, port: number }} address
   * @param {{ timeout: number, signal?: AbortSignal, recorder?: Recorder }} options
   */
  constructor(address, { timeout, signal, recorder }) {
    this.#timeout = timeout;
    this.#recorder = recorder;
    const greeted = withResolvers();
    this.#greeting = new Request(ignore, greeted, timeout, signal);
    this.#deadlines = new Deadlines(timeout);
    this.#deadlines.watch(this.#greeting);
    const socket = (this.#socket = net.connect({ ...address, noDelay: true, keepAlive: true }));
    const cancelFarewell = onWayOut(() => this.#end(closedError('The process is ending.')));
    const reader = new frames.FrameReader((type, payload) => this.#receive(type, payload));

    socket.write(frames.frame('NEWGREETING', `${this.name} steve-parse`));
    socket.on('drain', () => this.#flush());
    socket.on('data', (chunk) => {
      try {
        if (!this.#ended) reader.push(chunk);
      } catch (error) {
        this.#end(/** @type {SteveError} */ (error));
      }
    });
    socket.on('error', (cause) => this.#end(this.#lossError(address, cause)));
    socket.on('end', () => this.#end(this.#lossError(address)));

    /** Resolves once Steve has greeted. */
    this.ready = greeted.promise;
    this.ready.catch((error) => this.#end(error));

    /** @type {Promise<SteveError | null>} */
    this.closed = new Promise((resolve) => {
      socket.on('close', () => {
        cancelFarewell();
        resolve(this.#closedByUs ? null : this.#ended);
      });
    });
  }

  /**
   * Raises an event in Steve and interprets its reply.
   * @template T
   * @param {string} event
   * @param {string} text
   * @param {(reply: Buffer) => T} interpret
   * @param {RequestOptions} [options]
   * @returns {Promise<T>}
   */
  request(event, text, interpret, options) {
    return promised((outcome) => this.startRequest(event, text, interpret, outcome, options));
  }

  /**
   * Like request(), but throws if it cannot be started.
   * @template T
   * @param {string} event
   * @param {string} text
   * @param {(reply: Buffer) => T} interpret
   * @param {Outcome<T>} outcome
   * @param {RequestOptions} [options]
   */
  startRequest(event, text, interpret, outcome, options) {
    const frame = frames.frame('MESSAGE', `RETURNEVENT ${event} * ${text}`);
    const recorded = this.#recorder && { event, text };
    this.#enqueue(frame, this.#awaitingReturn, interpret, outcome, options, recorded);
  }

  /**
   * Sends a frame that has no reply, and resolves when its turn to be written has come.
   * @param {Buffer} frame
   * @returns {Promise<void>}
   */
  post(frame) {
    return promised((outcome) => this.#enqueue(frame, null, ignore, outcome));
  }

  /**
   * @param {RequestOptions} [options]
   * @returns {Promise<void>}
   */
  ping(options) {
    return promised((outcome) =>
      this.#enqueue(frames.PING, this.#awaitingPong, ignore, outcome, options),
    );
  }

  async close() {
    this.#flush();
    this.#closedByUs ||= !this.#ended;
    this.#end(closedError('The bridge was closed.'));
    await this.closed;
  }

  /**
   * @template T
   * @param {Outgoing['frame']} frame
   * @param {Outgoing['awaits']} awaits
   * @param {(reply: Buffer) => T} interpret
   * @param {Outcome<T>} outcome
   * @param {RequestOptions} [options]
   * @param {Outgoing['recorded']} [recorded]
   */
  #enqueue(frame, awaits, interpret, outcome, options, recorded) {
    if (this.#ended) throw closedError(this.#ended.message);
    const pending = this.#unsent.length + this.#awaitingReturn.length + this.#awaitingPong.length;
    if (pending >= MAX_PENDING || this.#unsentBytes + frame.length > MAX_UNSENT_BYTES) {
      throw steveError('ERR_STEVE_LIMIT', 'Too much is waiting for Steve already.');
    }
    const request = new Request(
      interpret,
      outcome,
      options?.timeout ?? this.#timeout,
      options?.signal,
    );
    this.#deadlines.watch(request);
    this.#unsent.push({ frame, request, awaits, recorded });
    this.#unsentBytes += frame.length;
    if (this.#unsentBytes >= WRITE_BYTES) {
      this.#flush();
    } else if (!this.#flushScheduled) {
      this.#flushScheduled = true;
      process.nextTick(this.#flush);
    }
  }

  // Writes only while the socket keeps up. What gives up before its turn is never sent.
  #flush = () => {
    this.#flushScheduled = false;
    let text = '';
    for (let next; !this.#socket.writableNeedDrain && (next = this.#unsent.shift());) {
      const { frame, request, awaits } = next;
      this.#unsentBytes -= frame.length;
      next.frame = '';
      if (request.settled) continue;
      if (awaits) awaits.push(next);
      else request.answer(NO_REPLY);

      if (typeof frame === 'string') text += frame;
      if (text && (typeof frame !== 'string' || text.length >= WRITE_BYTES)) {
        this.#socket.write(text);
        text = '';
      }
      if (typeof frame !== 'string') this.#socket.write(frame);
    }
    if (text) this.#socket.write(text);
  };

  /**
   * @param {string} type
   * @param {Buffer} payload
   */
  #receive(type, payload) {
    if (this.#ended) return;
    if (type === frames.REPLY) this.#receiveReply(payload);
    else if (type === 'MESSAGE') this.#receiveMessage(payload);
    else if (type === 'PING') this.#socket.write(frames.PONG);
    else if (type === 'PONG') this.#awaitingPong.shift()?.request.answer(payload);
    else if (type.endsWith('GREETING')) this.#greeting.answer(payload);
    else if (type.startsWith('DATAEVENT(')) this.onEvent(type.split(/[(,)]/)[1], payload);
  }

  /** @param {Buffer} reply */
  #receiveReply(reply) {
    const sent = this.#awaitingReturn.shift();
    if (sent?.recorded) this.#recorder?.exchange(sent.recorded, reply);
    sent?.request.answer(reply);
  }

  /** @param {Buffer} payload */
  #receiveMessage(payload) {
    if (frames.isDisconnect(payload)) {
      this.#end(closedError('Steve disconnected.'));
      return;
    }
    const message = frames.readEventMessage(payload);
    if (!message) return;
    if (message.wantsReply) this.#socket.write(frames.frame('MESSAGE', 'RETURN '));
    this.#recorder?.event(message.event, message.text);
    this.onEvent(message.event, message.text);
  }

  /**
   * @param {{ host: string, port: number }} address
   * @param {NodeJS.ErrnoException} [cause]
   */
  #lossError(address, cause) {
    const steve = `Steve at ${formatAddress(address)}`;
    if (this.#greeting.settled) return closedError(`The connection to ${steve} was lost.`, cause);
    const message =
      cause?.code === 'ECONNREFUSED'
        ? `${steve} refused the connection. RV listens only when started with -network.`
        : `${steve} did not greet us: ${cause?.message ?? 'it closed the connection'}.`;
    return steveError('ERR_STEVE_CONNECT', message, { cause });
  }

  /** @param {SteveError} reason */
  #end(reason) {
    if (this.#ended) return;
    this.#ended = reason;
    this.#deadlines.stop();
    this.#greeting.fail(reason);
    for (const queue of [this.#awaitingReturn, this.#awaitingPong, this.#unsent]) {
      for (let next; (next = queue.shift());) next.request.fail(reason);
    }
    if (this.#socket.connecting || !this.#socket.writable) {
      this.#socket.destroy();
      return;
    }
    // What is still being written may take as long as it needs, provided that it moves.
    const destroy = () => this.#socket.destroy();
    this.#socket.setTimeout(CLOSE_GRACE_MS, destroy);
    this.#socket.end(frames.DISCONNECT, () => setTimeout(destroy, CLOSE_GRACE_MS).unref());
  }
}

/**
 * @param {string} message
 * @param {Error} [cause]
 */
function closedError(message, cause) {
  return steveError('ERR_STEVE_CLOSED', message, cause && { cause });
}

module.exports = { Connection };
