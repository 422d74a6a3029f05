'use strict';
// Streams with one reply or JSON document on each line.

const { isUint8Array } = require('node:util').types;
const { argumentError, placeInStream, steveError } = require('./errors');
const native = require('./native');
const { FLAG, inputFlags, optionFlags, read } = require('./options');

/** @import { Input, ParseOptions } from '../types' */
/** @typedef {string | Buffer} Text */

const MAX_TEXT_BYTES = 512 * 1024 * 1024;

/** @param {Input} chunk */
function asText(chunk) {
  if (!inputFlags(chunk) || Buffer.isBuffer(chunk)) return /** @type {Text} */ (chunk);
  const bytes = /** @type {Uint8Array} */ (chunk);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/**
 * @param {Text} text
 * @param {number} start
 * @param {number} [end]
 */
function part(text, start, end) {
  return typeof text === 'string' ? text.slice(start, end) : text.subarray(start, end);
}

/** @param {Text[]} pieces */
function joined(pieces) {
  if (pieces.length === 1) return pieces[0];
  if (pieces.every((piece) => typeof piece === 'string')) return pieces.join('');
  return Buffer.concat(pieces.map((piece) => (isUint8Array(piece) ? piece : Buffer.from(piece))));
}

/**
 * Where the whole lines of a chunk end. A CR at its very end may be half of a CRLF, so it waits.
 * @param {Text} chunk
 */
function endOfWholeLines(chunk) {
  const afterFeed = chunk.lastIndexOf('\n') + 1;
  return afterFeed || (chunk.length < 2 ? 0 : chunk.lastIndexOf('\r', chunk.length - 2) + 1);
}

/**
 * Cuts chunks anew, so that each holds whole lines.
 * @param {AsyncIterable<Input> | Iterable<Input>} source
 * @returns {AsyncGenerator<Text>}
 */
async function* wholeLines(source) {
  /** @type {Text[]} */
  let pieces = [];
  let held = 0;
  for await (const input of source) {
    const chunk = asText(input);
    const end = endOfWholeLines(chunk);
    if (end > 0) {
      yield joined([...pieces, part(chunk, 0, end)]);
      pieces = [];
      held = 0;
    }
    if (end === chunk.length) continue;
    held += chunk.length - end;
    if (held > MAX_TEXT_BYTES) {
      throw steveError('ERR_STEVE_LIMIT', `A line is longer than ${MAX_TEXT_BYTES} bytes.`);
    }
    // A copy, since the source may fill the same buffer again.
    pieces.push(typeof chunk === 'string' ? chunk.slice(end) : Buffer.from(chunk.subarray(end)));
  }
  if (pieces.length) yield joined(pieces);
}

/**
 * @param {Text} text
 * @param {'\n' | '\r'} character
 * @param {number} from
 */
function find(text, character, from) {
  const index =
    typeof text === 'string'
      ? text.indexOf(character, from)
      : text.indexOf(character.charCodeAt(0), from);
  return index < 0 ? text.length : index;
}

/** @type {typeof import('../types').parseLines} */
async function* parseLines(source, options) {
  optionFlags(options);
  const chunks = typeof source === 'string' || isUint8Array(source) ? [source] : source;
  if (!(Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks))) {
    throw argumentError('The source must be a stream, or an iterable of strings or bytes.');
  }
  let lines = 0;
  let offset = 0;
  for await (const block of wholeLines(chunks)) {
    for (let start = 0, feed = -1, cr = -1; start < block.length; lines++) {
      if (feed < start) feed = find(block, '\n', start);
      if (cr < start) cr = find(block, '\r', start);
      const end = Math.min(feed, cr);
      const line = part(block, start, end);
      let value;
      try {
        value = read(native.parse, line, options);
      } catch (error) {
        if (!isBlank(line)) {
          throw placeInStream(/** @type {Error} */ (error), { lines, offset: offset + start });
        }
      }
      if (value !== undefined && (value !== null || !isBlank(line))) yield value;
      start = end + (feed === end + 1 ? 2 : 1);
    }
    offset += block.length;
  }
}

/** @param {Text} line */
function isBlank(line) {
  return /^\ufeff?[ \t]*$/.test(line.toString());
}

/**
 * The JSON of a block's lines, as far as they are good.
 * @param {Buffer} block
 * @param {ParseOptions} options
 * @returns {ReturnType<typeof native.linesToJSON>}
 */
function convertBlock(block, options) {
  try {
    return read(native.linesToJSON, block, options, FLAG.BYTES_OUT);
  } catch (thrown) {
    const error = /** @type {import('../types').SteveError} */ (thrown);
    if (error.code !== 'ERR_STEVE_ENCODING') throw error;
    // The encoding is checked before anything is read, but the lines before the bad one are good.
    const good = block.subarray(0, endOfWholeLines(block.subarray(0, Number(error.offset) + 1)));
    const [json, lineBreaks, earlier] = convertBlock(good, options);
    return [json, lineBreaks, earlier ?? error];
  }
}

/**
 * Turns lines into JSON lines, with one call to the addon for each chunk.
 * @param {AsyncIterable<Buffer>} source
 * @param {ParseOptions} options
 */
async function* jsonLines(source, options) {
  const earlier = { lines: 0, offset: 0 };
  for await (const block of wholeLines(source)) {
    const [json, lineBreaks, error] = convertBlock(/** @type {Buffer} */ (block), options);
    if (json.length > 0) yield json;
    if (error) throw placeInStream(error, earlier);
    earlier.lines += lineBreaks;
    earlier.offset += block.length;
  }
}

module.exports = { MAX_TEXT_BYTES, jsonLines, parseLines };
