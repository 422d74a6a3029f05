'use strict';
// Cuts chunks into blocks of whole lines, which the addon then reads with one call each.

const { MAX_STRING_LENGTH } = require('node:buffer').constants;
const { isUint8Array } = require('node:util').types;
const { placeInStream, steveError } = require('../errors');

/** @import { SteveError } from '../../types' */
/** @typedef {string | Buffer} Text */

/**
 * @template {Text} T
 * @param {T} text
 * @param {number} start
 * @param {number} [end]
 */
function part(text, start, end) {
  return /** @type {T} */ (
    typeof text === 'string' ? text.slice(start, end) : text.subarray(start, end)
  );
}

/**
 * Where the whole lines end. A CR at the very end may be half of a CRLF, so it does not count.
 * @param {Text} text
 */
function endOfWholeLines(text) {
  const afterFeed = text.lastIndexOf('\n') + 1;
  const tail = part(text, afterFeed, -1);
  return afterFeed + tail.lastIndexOf('\r') + 1;
}

/** @param {number} limit */
function lineTooLong(limit) {
  return steveError('ERR_STEVE_LIMIT', `A line is longer than ${limit} bytes.`);
}

class LineCutter {
  /** @type {Text[]} */
  #pieces = [];
  #held = 0;

  /** @param {number} longestLine */
  constructor(longestLine) {
    this.longestLine = longestLine;
  }

  /**
   * The lines that this chunk completes. Empty if there are none.
   * @param {Text} chunk
   */
  push(chunk) {
    const end = endOfWholeLines(chunk);
    if (this.#held + (end ? chunk.indexOf('\n') : chunk.length) > this.longestLine) {
      throw lineTooLong(this.longestLine);
    }
    const block = end ? this.finish(part(chunk, 0, end)) : '';
    if (end < chunk.length) {
      // A copy, since the source may fill the same buffer again.
      this.#pieces.push(
        typeof chunk === 'string' ? chunk.slice(end) : Buffer.from(chunk.subarray(end)),
      );
      this.#held += chunk.length - end;
    }
    return block;
  }

  /**
   * All that is held, and then `last`.
   * @param {Text} [last]
   * @returns {Text}
   */
  finish(last) {
    const pieces = last === undefined ? this.#pieces : [...this.#pieces, last];
    const length = this.#held + (last?.length ?? 0);
    this.#pieces = [];
    this.#held = 0;
    if (pieces.length === 1) return pieces[0];
    if (pieces.every((piece) => typeof piece === 'string')) {
      if (length > MAX_STRING_LENGTH) throw lineTooLong(MAX_STRING_LENGTH);
      return pieces.join('');
    }
    return Buffer.concat(pieces.map((piece) => (isUint8Array(piece) ? piece : Buffer.from(piece))));
  }
}

/**
 * Read alone, a line gives an excerpt that does not depend on what shared its chunk.
 * @param {Text} line
 * @param {(block: Text) => unknown} read
 */
function errorOf(line, read) {
  try {
    read(line);
  } catch (error) {
    return /** @type {SteveError} */ (error);
  }
}

/**
 * Reads a block as far as its lines are good, so that a bad one does not take those before it.
 * @template Result
 * @param {Text} block
 * @param {(block: Text) => [result: Result, lineBreaks: number]} read
 * @returns {[result: Result, lineBreaks: number, error?: SteveError, badLineEnd?: number]}
 */
function readGoodLines(block, read) {
  try {
    return read(block);
  } catch (thrown) {
    const error = /** @type {SteveError} */ (thrown);
    if (error.offset === undefined) throw error;
    const [before, after] = [part(block, 0, error.offset), part(block, error.offset)];
    const start = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    const breaks = [after.indexOf('\n'), after.indexOf('\r')].filter((index) => index >= 0);
    const end = error.offset + Math.min(...breaks, after.length);

    // The encoding is checked first, so an earlier line may yet turn out bad in another way.
    const earlier = readGoodLines(part(block, 0, start), read);
    const [result, lines, earlierError] = earlier;
    if (earlierError) return earlier;
    const alone = errorOf(part(block, start, end), read);
    return [result, lines, alone ? placeInStream(alone, { lines, offset: start }) : error, end];
  }
}

module.exports = { LineCutter, part, readGoodLines };
