'use strict';
// Steve's frames: `TYPE LENGTH PAYLOAD`, with LENGTH in bytes. Nothing here knows a socket.

const { isUtf8 } = require('node:buffer');
const { steveError } = require('../errors');

const MAX_PAYLOAD_BYTES = 512 * 1024 * 1024;
const MAX_HEADER_BYTES = 8192;

// The type that the reader gives a `MESSAGE n RETURN TEXT`, whose payload is then just the text.
const REPLY = 'reply';

const SPACE = 0x20;
const NO_BYTES = Buffer.alloc(0);
const HEADER = /^([A-Z]+(?:\([^]*?\))?) (\d{1,10}) /;
const EVENT_HEAD = /^(RETURN)?EVENT ([^ ]*)(?: [^ ]*)? ?/;
const START_OF_HEADER = /^([A-Z]{0,32}|[A-Z]+ \d{0,10}|[A-Z]+\([^]*)$/;

/**
 * @param {string} type
 * @param {string} payload never empty, or RV loses its place in the stream
 */
function frame(type, payload) {
  return `${type} ${Buffer.byteLength(payload)} ${payload}`;
}

/**
 * A frame with its length in bytes. Measuring it again would copy its text once more.
 * @typedef {{ data: string | Buffer, length: number }} Measured
 */

/**
 * @param {string} event
 * @param {string} text
 * @returns {Measured}
 */
function requestFrame(event, text) {
  const payload = `RETURNEVENT ${event} * ${text}`;
  const bytes = Buffer.byteLength(payload);
  const header = `MESSAGE ${bytes} `;
  return { data: header + payload, length: header.length + bytes };
}

/**
 * @param {string | Buffer} data a frame of bytes, or of ASCII
 * @returns {Measured}
 */
const measured = (data) => ({ data, length: data.length });

/**
 * @param {Buffer} bytes
 * @param {number} at
 * @param {string} ascii
 */
function hasAt(bytes, at, ascii) {
  for (let i = 0; i < ascii.length; i++) if (bytes[at + i] !== ascii.charCodeAt(i)) return false;
  return true;
}

/** @typedef {{ type: string, length: number, end: number }} Header */

/**
 * Nearly every frame is a MESSAGE, and this reads its header without making a string.
 * @param {Buffer} bytes
 * @param {number} start
 * @returns {Header | null}
 */
function messageHeader(bytes, start) {
  if (!hasAt(bytes, start, 'MESSAGE ')) return null;
  const digits = start + 'MESSAGE '.length;
  let at = digits;
  let length = 0;
  for (; bytes[at] >= 0x30 && bytes[at] <= 0x39; at++) length = length * 10 + bytes[at] - 0x30;
  const whole = bytes[at] === SPACE && at > digits && at <= digits + 10;
  return whole ? { type: 'MESSAGE', length, end: at + 1 } : null;
}

/**
 * @param {Buffer} bytes
 * @param {number} start
 * @returns {Header | null} null if more bytes are needed
 */
function anyHeader(bytes, start) {
  const text = bytes.toString('latin1', start, start + MAX_HEADER_BYTES);
  const match = HEADER.exec(text);
  if (match) {
    const type = bytes.toString('utf8', start, start + match[1].length);
    return { type, length: Number(match[2]), end: start + match[0].length };
  }
  if (text.length < MAX_HEADER_BYTES && START_OF_HEADER.test(text)) return null;
  if (text.startsWith('{"jsonrpc"')) {
    throw steveError(
      'ERR_STEVE_PROTOCOL',
      "This is a steve-parse broker, not RV. Connect to RV's own port, or speak JSON-RPC.",
    );
  }
  const seen = JSON.stringify(text.slice(0, 40));
  throw steveError('ERR_STEVE_PROTOCOL', `Expected a frame of RV's protocol, but got ${seen}.`);
}

class FrameReader {
  /** @type {Header | null} of a frame whose payload is still arriving */
  #header = null;
  /** Bytes of an unfinished header or payload; only the first #heldLength count. */
  #held = NO_BYTES;
  #heldLength = 0;
  #onFrame;

  /** @param {(type: string, payload: Buffer) => void} onFrame */
  constructor(onFrame) {
    this.#onFrame = onFrame;
  }

  /**
   * Throws if the bytes are no frames. The stream cannot be picked up again after that.
   * @param {Buffer} chunk
   */
  push(chunk) {
    let at = 0;
    if (this.#header) {
      const { type, length } = this.#header;
      at = Math.min(length - this.#heldLength, chunk.length);
      this.#hold(chunk.subarray(0, at), length);
      if (this.#heldLength < length) return;
      this.#header = null;
      this.#deliver(type, this.#release(), 0, length);
    } else if (this.#heldLength > 0) {
      chunk = Buffer.concat([this.#release(), chunk]);
    }

    while (at < chunk.length) {
      const header = messageHeader(chunk, at) ?? anyHeader(chunk, at);
      if (!header) return this.#hold(chunk.subarray(at), MAX_HEADER_BYTES);
      if (header.length > MAX_PAYLOAD_BYTES) {
        throw steveError('ERR_STEVE_LIMIT', `A frame is longer than ${MAX_PAYLOAD_BYTES} bytes.`);
      }
      at = header.end + header.length;
      if (at > chunk.length) {
        this.#header = header;
        return this.#hold(chunk.subarray(header.end), header.length);
      }
      this.#deliver(header.type, chunk, header.end, at);
    }
  }

  /**
   * @param {string} type
   * @param {Buffer} bytes
   * @param {number} start
   * @param {number} end
   */
  #deliver(type, bytes, start, end) {
    const text = start + 'RETURN'.length;
    const isReply =
      type === 'MESSAGE' &&
      hasAt(bytes, start, 'RETURN') &&
      (text === end || (text < end && bytes[text] === SPACE));
    if (isReply) this.#onFrame(REPLY, bytes.subarray(Math.min(text + 1, end), end));
    else this.#onFrame(type, bytes.subarray(start, end));
  }

  /**
   * Grows with what has arrived, not with what a header promises.
   * @param {Buffer} bytes
   * @param {number} mostNeeded
   */
  #hold(bytes, mostNeeded) {
    const length = this.#heldLength + bytes.length;
    if (length > this.#held.length) {
      const grown = Buffer.allocUnsafe(Math.min(length * 4, mostNeeded));
      this.#held.copy(grown, 0, 0, this.#heldLength);
      this.#held = grown;
    }
    this.#heldLength += bytes.copy(this.#held, this.#heldLength);
  }

  #release() {
    const bytes = this.#held.subarray(0, this.#heldLength);
    this.#held = NO_BYTES;
    this.#heldLength = 0;
    return bytes;
  }
}

/**
 * The parts of a MESSAGE that is an `EVENT` or a `RETURNEVENT`, or null. `content` is its
 * `text`, or the bytes if those are not UTF-8.
 * @param {Buffer} payload
 */
function readEventMessage(payload) {
  const match = EVENT_HEAD.exec(payload.toString('latin1', 0, MAX_HEADER_BYTES));
  if (!match) return null;
  const event = Buffer.from(match[2], 'latin1').toString();
  const bytes = payload.subarray(match[0].length);
  const text = bytes.toString();
  return { wantsReply: !!match[1], event, text, content: isUtf8(bytes) ? text : bytes };
}

/** @param {Buffer} payload */
function isDisconnect(payload) {
  return hasAt(payload, 0, 'DISCONNECT');
}

module.exports = {
  DISCONNECT: frame('MESSAGE', 'DISCONNECT'),
  EMPTY_RETURN: frame('MESSAGE', 'RETURN '),
  NO_PINGS: frame('PINGPONGCONTROL', '0'),
  PING: frame('PING', 'p'),
  PONG: frame('PONG', 'p'),
  REPLY,
  FrameReader,
  frame,
  isDisconnect,
  measured,
  readEventMessage,
  requestFrame,
};
