'use strict';
// Streams with one reply or JSON document on each line.

const { isUint8Array } = require('node:util').types;
const { argumentError, placeInStream } = require('../errors');
const { LineCutter, part, readGoodLines } = require('./line-blocks');
const native = require('./native');
const { FLAG, inputFlags, read } = require('./options');

/** @import { Input, ParseOptions } from '../../types' */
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

/**
 * @template Result
 * @param {Source} source
 * @param {(block: Text) => [result: Result, lineBreaks: number]} readBlock
 */
async function* readBlocks(source, readBlock) {
  const earlier = { lines: 0, offset: 0 };
  for await (const block of blocksOf(source)) {
    if (block.length === 0) continue;
    const [result, lineBreaks, error] = readGoodLines(block, readBlock);
    yield result;
    if (error) throw placeInStream(error, earlier);
    earlier.lines += lineBreaks;
    earlier.offset += block.length;
  }
}

/** @type {typeof import('../../types').parseLines} */
async function* parseLines(source, options) {
  const chunks = typeof source === 'string' || isUint8Array(source) ? [source] : source;
  if (!(Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks))) {
    throw argumentError('The source must be a stream, or an iterable of strings or bytes.');
  }
  for await (const values of readBlocks(chunks, (block) =>
    read(native.parseLines, block, options),
  )) {
    for (const value of values) yield value;
  }
}

/**
 * Turns lines into blocks of JSON lines.
 * @param {Source} source
 * @param {ParseOptions} options
 */
function jsonLines(source, options) {
  return readBlocks(source, (block) => read(native.linesToJSON, block, options, FLAG.BYTES_OUT));
}

module.exports = { MAX_TEXT_BYTES, jsonLines, parseLines };
