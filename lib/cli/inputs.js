'use strict';
// The files, or the standard input, that a command reads.

const fs = require('node:fs');
const { steveError } = require('../errors');
const { MAX_TEXT_BYTES } = require('../parse/lines');
const { reportError, withProgress } = require('./terminal');

const CHUNK_BYTES = 256 * 1024;

// White space, and the bytes of a byte order mark.
const BLANK_BYTES = Buffer.from(' \t\r\n\ufeff');

/**
 * A program that fails at the head of a pipe writes nothing, which must not pass for a null.
 * @param {AsyncIterable<Buffer>} chunks
 */
async function* refusingBlank(chunks) {
  let blank = true;
  for await (const chunk of chunks) {
    blank &&= chunk.every((byte) => BLANK_BYTES.includes(byte));
    yield chunk;
  }
  if (blank) {
    throw steveError('ERR_STEVE_EMPTY', 'The input is empty. Did the command that writes it fail?');
  }
}

/**
 * @param {string} file
 * @param {string} name
 */
function chunksOf(file, name) {
  const stats = file === '-' ? fs.fstatSync(0) : fs.statSync(file);
  // On standard input, Node would read a directory as an empty stream.
  if (stats.isDirectory()) throw new Error('This is a directory, not a file.');
  const stream =
    file === '-' ? process.stdin : fs.createReadStream(file, { highWaterMark: CHUNK_BYTES });
  return refusingBlank(withProgress(stream, name, stats.size));
}

/**
 * A bad file is reported, and the others are still read.
 * @param {string[]} files
 * @param {(chunks: AsyncIterable<Buffer>, report: (error: unknown) => void) => Promise<void>} handle
 */
async function forEachFile(files, handle) {
  for (const file of files.length ? files : ['-']) {
    const name = file === '-' ? '<stdin>' : file;
    const report = (/** @type {unknown} */ error) => reportError(error, name);
    try {
      await handle(chunksOf(file, name), report);
    } catch (error) {
      report(error);
    }
  }
}

/** @param {AsyncIterable<Buffer>} source */
async function readWhole(source) {
  const chunks = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    if ((length += chunk.length) > MAX_TEXT_BYTES) {
      const message = `The input is longer than ${MAX_TEXT_BYTES} bytes. Try --lines.`;
      throw steveError('ERR_STEVE_LIMIT', message);
    }
  }
  return Buffer.concat(chunks);
}

const readStandardInput = () => readWhole(chunksOf('-', '<stdin>'));

module.exports = { forEachFile, readStandardInput, readWhole };
