'use strict';
// One socket to Steve. Replies carry no id, so each belongs to the oldest request that was sent.

const { steveError } = require('../errors');
const { formatAddress } = require('./address');
const { Deadlines } = require('./deadlines');
const frames = require('./frames');
const { Outlet } = require('./outlet');
const { Queue } = require('./queue');
const { Request, promised, withResolvers } = require('./request');
const { openSocket } = require('./socket');

/** @import { SteveError } from '../../types' */
/** @import { RequestOptions } from '../../types/bridge' */
/** @import { Recorder } from '../recording/recording' */
/** @import { Outcome } from './request' */

/**
 * @typedef {object} ConnectionOptions
 * @property {import('./keeper').KeeperClient} keeper
 * @property {string} name which gets a suffix if it is in use
 * @property {string[]} refusedNames
 * @property {number} greetingTimeout
 * @property {number} timeout for each request
 * @property {AbortSignal} [signal] aborts the greeting
 * @property {Recorder} [recorder]
 */

/**
 * @typedef {object} Outgoing
 * @property {string | Buffer} frame
 * @property {number} length in bytes
 * @property {number} end the outlet's position after it, once it is written
 * @property {Request<any>} request
 * @property {Queue<Outgoing> | null} awaits where it waits for its answer, if it has one
 * @property {{ event: string, text: string }} [recorded]
 */

const MAX_PENDING = 1_000_000;
const MAX_UNSENT_BYTES = 512 * 1024 * 1024;
// Requests made together share a write, but one small enough that Steve starts while more are made.
const WRITE_BYTES = 8 * 1024;
const MANY_REPLIES = 32;
const NO_REPLY = Buffer.alloc(0);

const ignore = () => {};

class Connection {
  /** What RV knows this client by. */
  name = '';
  /** The peer accepted the connection and closed it with no greeting, as RV does to refuse one. */
  wasTurnedAway = false;
  /** @type {(event: string, content: string | Buffer) => void} */
  onEvent = ignore;

  /** @type {Queue<Outgoing>} */
  #unsent = new Queue();
  /** @type {Queue<Outgoing>} */
  #awaitingReturn = new Queue();
  /** @type {Queue<Outgoing>} */
  #awaitingPong = new Queue();
  #unsentBytes = 0;
  /** The outlet's position after the last request or post. */
  #workEnd = 0;
  #flushScheduled = false;
  #heardFrame = false;
  #hearsEvents = false;
  /** @type {SteveError | null} why nothing more can be sent */
  #ended = null;
  #closedByUs = false;
  #greeted = false;
  /** @type {Outlet | undefined} */
  #outlet;
  /** @type {Promise<void> | undefined} */
  #introducing;
  /** @type {Outcome<SteveError | null>} */
  #closing;
  #socket;
  #greeting;
  #timeout;
  #deadlines;
  #recorder;

  /**
   * @param {import('./address').Address} address
   * @param {ConnectionOptions} options
   */
  constructor(address, options) {
    this.address = address;
    this.#timeout = options.timeout;
    this.#recorder = options.recorder;
    this.#deadlines = new Deadlines(options.timeout);

    const greeted = withResolvers();
    this.#greeting = new Request(ignore, greeted, options.greetingTimeout, options.signal);
    this.#deadlines.watch(this.#greeting);
    /** Resolves once Steve has greeted. */
    this.ready = greeted.promise;
    this.ready.catch((error) => this.#end(error));

    const closing = (this.#closing = withResolvers());
    /** @type {Promise<SteveError | null>} */
    this.closed = closing.promise;

    const reader = new frames.FrameReader((type, payload) => this.#receive(type, payload));
    this.#socket = openSocket(address, (chunk) => {
      try {
        if (!this.#ended) reader.push(chunk);
        if (this.#heardFrame) this.#askForMore();
      } catch (error) {
        this.#end(/** @type {SteveError} */ (error), !this.#greeted);
      }
    });
    this.#socket.on('error', this.#lose).on('end', this.#lose);
    this.#socket.on('connect', () => {
      this.#introducing = this.#introduce(options).catch(this.#lose);
    });
  }

  get isOpen() {
    return !this.#ended;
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
   * Sends a frame that has no reply, and resolves once the end of this process cannot lose it.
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

  /** @param {ConnectionOptions} options */
  async #introduce({ keeper, name: wanted, refusedNames: refused }) {
    const socket = this.#socket;
    const peer = `${socket.remoteAddress} ${socket.remotePort}`;
    const { id, name } = await keeper.hold(socket, { wanted, peer, refused });
    this.name = name;
    this.#outlet = new Outlet(socket, keeper, id, { onDrain: this.#flush, onError: this.#lose });
    socket.resume();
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
    const length = Buffer.byteLength(frame);
    if (pending >= MAX_PENDING || this.#unsentBytes + length > MAX_UNSENT_BYTES) {
      throw steveError('ERR_STEVE_LIMIT', 'Too much is waiting for Steve already.');
    }
    const request = new Request(
      interpret,
      outcome,
      options?.timeout ?? this.#timeout,
      options?.signal,
    );
    this.#unsent.push({ frame, length, end: 0, request, awaits, recorded });
    this.#unsentBytes += length;
    // With nothing else under way RV is waiting, so the first request does not wait for company.
    if (pending === 0 || this.#unsentBytes >= WRITE_BYTES) {
      this.#flush();
    } else if (!this.#flushScheduled) {
      this.#flushScheduled = true;
      process.nextTick(this.#flush);
    }
    if (!request.settled) this.#deadlines.watch(request);
  }

  // Writes only while the outlet keeps up. What gives up before its turn is never sent.
  #flush = () => {
    this.#flushScheduled = false;
    const outlet = this.#outlet;
    if (!outlet) return;
    let text = '';
    let textLength = 0;
    for (let next; !outlet.isFull && (next = this.#unsent.shift());) {
      const { frame, length, request, awaits } = next;
      this.#unsentBytes -= length;
      next.frame = '';
      if (request.settled) continue;
      this.#workEnd = next.end = outlet.position + textLength + length;
      awaits?.push(next);

      if (typeof frame === 'string') {
        text += frame;
        textLength += length;
      }
      if (text && (typeof frame !== 'string' || textLength >= WRITE_BYTES)) {
        outlet.write(text, textLength);
        text = '';
        textLength = 0;
      }
      if (typeof frame !== 'string') outlet.write(frame, length, this.#settler(request));
    }
    if (text) outlet.write(text, textLength);
  };

  /** @param {Request<void>} posted */
  #settler(posted) {
    return (/** @type {Error | undefined} */ cause) =>
      cause ? posted.fail(this.#lossError(cause)) : posted.answer(NO_REPLY);
  }

  /**
   * @param {string} type
   * @param {Buffer} payload
   */
  #receive(type, payload) {
    if (this.#ended) return;
    this.#heardFrame = true;
    if (type === frames.REPLY) this.#answer(this.#awaitingReturn, payload);
    else if (type === 'MESSAGE') this.#receiveMessage(payload);
    else if (type === 'PING') this.#outlet?.write(frames.PONG, frames.PONG.length);
    else if (type === 'PONG') this.#answer(this.#awaitingPong, payload);
    else if (type.startsWith('DATAEVENT(')) this.#deliver(type.split(/[(,)]/)[1], payload);
    else if (type.endsWith('GREETING')) {
      this.#greeted = true;
      this.#greeting.answer(payload);
    }
  }

  #askForMore() {
    this.#heardFrame = false;
    const due = this.#awaitingReturn.length + this.#awaitingPong.length;
    if (due > 0 && due < MANY_REPLIES) this.#outlet?.nudge();
    else if (due > 0 || (this.#hearsEvents && !this.#ended)) this.#outlet?.nudgeSoon();
  }

  /**
   * @param {Queue<Outgoing>} awaiting
   * @param {Buffer} reply
   */
  #answer(awaiting, reply) {
    const sent = awaiting.shift();
    if (!sent) return;
    this.#outlet?.confirm(sent.end);
    if (sent.recorded) this.#recorder?.exchange(sent.recorded, reply);
    sent.request.answer(reply);
  }

  /** @param {Buffer} payload */
  #receiveMessage(payload) {
    if (frames.isDisconnect(payload)) {
      this.#end(closedError('Steve disconnected.'));
      return;
    }
    const message = frames.readEventMessage(payload);
    if (!message) return;
    if (message.wantsReply) this.#outlet?.write(frames.EMPTY_RETURN, frames.EMPTY_RETURN.length);
    this.#recorder?.event(message.event, message.text);
    this.#deliver(message.event, message.text);
  }

  /** @type {Connection['onEvent']} */
  #deliver(event, content) {
    this.#hearsEvents = true;
    this.onEvent(event, content);
  }

  /** @param {Error} [cause] */
  #lose = (cause) => {
    this.wasTurnedAway ||= !this.#ended && !this.#greeted && !!this.#outlet;
    this.#end(this.#lossError(cause), true);
  };

  /** @param {NodeJS.ErrnoException} [cause] */
  #lossError(cause) {
    const steve = `Steve at ${formatAddress(this.address)}`;
    if (this.#greeted) return closedError(`The connection to ${steve} was lost.`, cause);
    const message =
      cause?.code === 'ECONNREFUSED'
        ? `${steve} refused the connection. RV listens only when started with -network.`
        : `${steve} did not greet us: ${cause?.message ?? 'it closed the connection'}.`;
    return steveError('ERR_STEVE_CONNECT', message, { cause });
  }

  /**
   * @param {SteveError} reason
   * @param {boolean} [nobodyToTell] the peer is gone, or is not RV
   */
  async #end(reason, nobodyToTell = false) {
    if (this.#ended) return;
    this.#ended = reason;
    this.#deadlines.stop();
    this.#greeting.fail(reason);
    for (const queue of [this.#awaitingReturn, this.#awaitingPong, this.#unsent]) {
      for (let next; (next = queue.shift());) next.request.fail(reason);
    }

    await this.#introducing;
    const outlet = this.#outlet;
    if (!outlet) this.#socket.destroy();
    else if (nobodyToTell) await outlet.leave('drop');
    else
      await outlet.leave(
        this.#greeted && outlet.hasConfirmed(this.#workEnd) ? 'hang up' : 'linger',
      );
    this.#closing.resolve(this.#closedByUs ? null : reason);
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
