'use strict';
// Streams with one reply or JSON document on each line.

const { isUint8Array } = require('node:util').types;
const { argumentError, placeInStream } = require('../errors');
const { LineCutter, part, readGoodLines } = require('./line-blocks');
const native = require('./native');
const { FLAG, inputFlags, read } = require('./options');

/** @import { Input, LinesOptions } from '../../types' */
/** @import { Text } from './line-blocks' */
/** @typedef {AsyncIterable<Input> | Iterable<Input>} Source */

const MAX_TEXT_BYTES = 512 * 1024 * 1024;

// However large a chunk is, the lines that are read ahead fit in this much.
const BLOCK_LENGTH = 64 * 1024;

/** @param {Input} chunk */
function asText(chunk) {
  if (!inputFlags(chunk) || Buffer.isBuffer(chunk)) return /** @type {Text} */ (chunk);
  const bytes = /** @type {Uint8Array} */ (chunk);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** @param {Source} source */
async function* blocksOf(source) {
  const cutter = new LineCutter(MAX_TEXT_BYTES);
  for await (const input of source) {
    const chunk = asText(input);
    for (let start = 0; start < chunk.length; start += BLOCK_LENGTH) {
      yield cutter.push(part(chunk, start, start + BLOCK_LENGTH));
    }
  }
  yield cutter.finish();
}

/** @param {unknown} error */
function stop(error) {
  throw error;
}

/**
 * @template Result
 * @param {Source} source
 * @param {(block: Text) => [result: Result, lineBreaks: number]} readBlock
 * @param {LinesOptions['onError']} onError
 */
async function* readBlocks(source, readBlock, onError = stop) {
  if (typeof onError !== 'function') throw argumentError('onError must be a function.');
  const earlier = { lines: 0, offset: 0 };
  for await (let block of blocksOf(source)) {
    while (block.length > 0) {
      const [result, lineBreaks, error, end = block.length] = readGoodLines(block, readBlock);
      yield result;
      if (error) await onError(placeInStream(error, earlier));
      earlier.lines += lineBreaks;
      earlier.offset += end;
      block = part(block, end);
    }
  }
}

/** @type {typeof import('../../types').parseLines} */
async function* parseLines(source, options) {
  const chunks = typeof source === 'string' || isUint8Array(source) ? [source] : source;
  if (!(Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks))) {
    throw argumentError('The source must be a stream, or an iterable of strings or bytes.');
  }
  const readBlock = (/** @type {Text} */ block) => read(native.parseLines, block, options);
  for await (const values of readBlocks(chunks, readBlock, options?.onError)) {
    for (const value of values) yield value;
  }
}

/**
 * Turns lines into blocks of JSON lines.
 * @param {Source} source
 * @param {LinesOptions} options
 */
function jsonLines(source, options) {
  const readBlock = (/** @type {Text} */ block) =>
    read(native.linesToJSON, block, options, FLAG.BYTES_OUT);
  return readBlocks(source, readBlock, options.onError);
}

module.exports = { MAX_TEXT_BYTES, jsonLines, parseLines };
