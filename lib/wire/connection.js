'use strict';
// One socket to Steve, from its greeting to its end.

const { steveError } = require('../errors');
const { formatAddress } = require('./address');
const { Deadlines } = require('./deadlines');
const frames = require('./frames');
const { Outlet } = require('./outlet');
const { Pipeline } = require('./pipeline');
const { Request, promised, withResolvers } = require('./request');
const { openSocket } = require('./socket');

/** @import { SteveError } from '../../types' */
/** @import { RequestOptions } from '../../types/bridge' */
/** @import { Recorder } from '../recording/recording' */
/** @import { Answer, Outgoing } from './pipeline' */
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

const MANY_REPLIES = 32;

const ignore = () => {};

class Connection {
  /** What RV knows this client by. */
  name = '';
  /** The peer accepted the connection and closed it with no greeting, as RV does to refuse one. */
  wasTurnedAway = false;
  /** @type {(event: string, content: string | Buffer, contentType?: string) => void} */
  onEvent = ignore;

  #heardFrame = false;
  #hearsEvents = false;
  /** @type {SteveError | null} why nothing more can be sent */
  #ended = null;
  #closedByUs = false;
  #greeted = false;
  /** @type {Pipeline | undefined} there once we have greeted */
  #pipeline;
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
      if (!this.#ended) this.#introducing = this.#introduce(options).catch(this.#lose);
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
    const frame = frames.requestFrame(event, text);
    const recorded = this.#recorder && { event, text };
    this.#send(frame, 'reply', interpret, outcome, options, recorded);
  }

  /**
   * Sends a frame that has no reply, and resolves once the end of this process cannot lose it.
   * @param {Buffer} frame
   * @param {RequestOptions} [options]
   * @returns {Promise<void>}
   */
  post(frame, options) {
    return promised((outcome) =>
      this.#send(frames.measured(frame), null, ignore, outcome, options),
    );
  }

  /**
   * @param {RequestOptions} [options]
   * @returns {Promise<void>}
   */
  ping(options) {
    return promised((outcome) =>
      this.#send(frames.measured(frames.PING), 'pong', ignore, outcome, options),
    );
  }

  async close() {
    this.#pipeline?.flush();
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
    const listener = { onDrain: () => this.#pipeline?.flush(), onError: this.#lose };
    this.#pipeline = new Pipeline(new Outlet(socket, keeper, id, listener));
    socket.resume();
  }

  /**
   * @template T
   * @param {import('./frames').Measured} frame
   * @param {Outgoing['awaits']} awaits
   * @param {(reply: Buffer) => T} interpret
   * @param {Outcome<T>} outcome
   * @param {RequestOptions} [options]
   * @param {Outgoing['recorded']} [recorded]
   */
  #send(frame, awaits, interpret, outcome, options, recorded) {
    if (this.#ended) throw closedError(this.#ended.message);
    const timeout = options?.timeout ?? this.#timeout;
    const request = new Request(interpret, outcome, timeout, options?.signal);
    /** @type {Pipeline} */ (this.#pipeline).add(request, frame, awaits, recorded);
    if (!request.settled) this.#deadlines.watch(request);
  }

  /**
   * @param {string} type
   * @param {Buffer} payload
   */
  #receive(type, payload) {
    if (this.#ended) return;
    this.#heardFrame = true;
    if (type === frames.REPLY) this.#answer('reply', payload);
    else if (type === 'MESSAGE') this.#receiveMessage(payload);
    else if (type === 'PING') this.#pipeline?.outlet.write(frames.PONG);
    else if (type === 'PONG') this.#answer('pong', payload);
    else if (type.startsWith('DATAEVENT(')) this.#receiveData(type, payload);
    else if (type.endsWith('GREETING')) {
      this.#greeted = true;
      this.#greeting.answer(payload);
    }
  }

  #askForMore() {
    this.#heardFrame = false;
    if (this.#ended || !this.#pipeline) return;
    const { answersDue, outlet } = this.#pipeline;
    if (answersDue > 0 && answersDue < MANY_REPLIES) outlet.nudge();
    else if (answersDue > 0 || this.#hearsEvents) outlet.nudgeSoon();
  }

  /**
   * @param {Answer} answer
   * @param {Buffer} reply
   */
  #answer(answer, reply) {
    const sent = this.#pipeline?.takeAnswered(answer);
    if (!sent) return;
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
    if (message.wantsReply) this.#pipeline?.outlet.write(frames.EMPTY_RETURN);
    this.#deliver(message.event, message.content);
  }

  /**
   * @param {string} type `DATAEVENT(EVENT,TARGET,CONTENT_TYPE)`
   * @param {Buffer} payload
   */
  #receiveData(type, payload) {
    const [event, , ...contentType] = type.slice('DATAEVENT('.length, -1).split(',');
    this.#deliver(event, payload, contentType.join());
  }

  /** @type {Connection['onEvent']} */
  #deliver(event, content, contentType) {
    this.#hearsEvents = true;
    this.#recorder?.event(event, content, contentType, this.#pipeline?.awaitsReply ?? false);
    this.onEvent(event, content, contentType);
  }

  /** @param {Error} [cause] */
  #lose = (cause) => {
    this.wasTurnedAway ||= !this.#ended && !this.#greeted && !!this.#pipeline;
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
    this.#pipeline?.failAll(reason);

    await this.#introducing;
    const pipeline = this.#pipeline;
    if (!pipeline) this.#socket.destroy();
    else if (nobodyToTell) await pipeline.outlet.leave('drop');
    else await pipeline.outlet.leave(this.#greeted && pipeline.isIdle ? 'hang up' : 'linger');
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
