'use strict';
// Standard output and standard error. On a terminal, text from elsewhere is never a control code.

const { once } = require('node:events');
const fs = require('node:fs');

const EXIT = { FAILURE: 1, BAD_USAGE: 2 };
const CLEAR_LINE = '\r\x1b[K';
const PROGRESS_INTERVAL_MS = 250;

let progressShown = false;

/** @param {string} text */
function harmless(text) {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** @param {NodeJS.WriteStream} stream */
function hasColour(stream) {
  return Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** @param {string} text */
function red(text) {
  return hasColour(process.stderr) ? `\x1b[1;31m${text}\x1b[0m` : text;
}

function clearProgress() {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}

/**
 * Passes chunks on, and shows on a terminal how far a long input has come.
 * @param {AsyncIterable<Buffer>} chunks
 * @param {string} name
 * @param {number} size 0 if unknown
 */
async function* withProgress(chunks, name, size) {
  let done = 0;
  let shownAt = performance.now();
  try {
    for await (const chunk of chunks) {
      done += chunk.length;
      if (
        process.stderr.isTTY &&
        done > 1e6 &&
        performance.now() - shownAt > PROGRESS_INTERVAL_MS
      ) {
        const share = size ? ` (${Math.floor((100 * done) / size)}%)` : '';
        process.stderr.write(
          `${CLEAR_LINE}${harmless(name)}: ${Math.floor(done / 1e6)} MB${share}`,
        );
        progressShown = true;
        shownAt = performance.now();
      }
      yield chunk;
    }
  } finally {
    clearProgress();
  }
}

/** @param {string | Uint8Array} output */
async function print(output) {
  if (process.stdout.isTTY) {
    clearProgress();
    output = harmless(Buffer.from(output).toString());
  }
  if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

/** @param {string} message */
function log(message) {
  process.stderr.write(`${harmless(message)}\n`);
}

/**
 * @param {unknown} thrown
 * @param {string} [file] that was being read
 */
function describeError(thrown, file) {
  const error = /** @type {import('../../types').SteveError} */ (thrown);
  const { message, code, line, column, excerpt, hint } = error;
  const place = file === undefined ? 'steve-parse' : line ? `${file}:${line}:${column}` : file;
  // A syntax error's message has the excerpt in it already.
  let shown = excerpt && !message.includes(excerpt) ? `${message}\n${excerpt}` : message;
  if (hint && !message.includes(hint)) shown += `\nhint: ${hint}`;
  // A tab would move the text away from its caret.
  const text = harmless(shown).replaceAll('\t', ' ');
  return `${harmless(place)}: ${red(code?.startsWith('ERR_STEVE') ? code : 'error')}: ${text}\n`;
}

/**
 * @param {unknown} error
 * @param {string} [file]
 */
function reportError(error, file) {
  clearProgress();
  process.stderr.write(describeError(error, file));
  const badUsage = /** @type {{ code?: string }} */ (error).code === 'ERR_STEVE_ARGUMENT';
  process.exitCode = badUsage ? EXIT.BAD_USAGE : EXIT.FAILURE;
}

/**
 * To a file, Node makes one write() for each chunk, and drops what a full disk or a quota leaves.
 * @param {Buffer} chunk
 * @param {string} _encoding
 * @param {(error?: Error) => void} done
 */
function writeAllToFile(chunk, _encoding, done) {
  try {
    fs.writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    return done(/** @type {Error} */ (error));
  }
  done();
}

/** From here on, output is written whole or the command fails. Only a closed pipe ends it quietly. */
function guardOutput() {
  if (fs.fstatSync(process.stdout.fd).isFile()) process.stdout._write = writeAllToFile;
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE') reportError(error);
    process.exit();
  });
}

module.exports = {
  EXIT,
  describeError,
  guardOutput,
  hasColour,
  log,
  print,
  reportError,
  withProgress,
};
