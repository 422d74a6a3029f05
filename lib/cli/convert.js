'use strict';
// The commands that read files: the default one, check, format and tokens.

const fs = require('node:fs');
const { argumentError, steveError } = require('../errors');
const { MAX_TEXT_BYTES, jsonLines } = require('../parse/lines');
const { structTable } = require('../parse/options');
const { format, toJSON, toValue, tokenize, validate } = require('../parse/readers');
const { print, reportError, withProgress } = require('./terminal');

/** @import { ParseOptions, SteveError } from '../../types' */

/**
 * @typedef {object} Flags
 * @property {ParseOptions['dialect']} [dialect]
 * @property {string} [structs]
 * @property {boolean} [partial]
 * @property {boolean} [lines]
 * @property {boolean} [pretty]
 * @property {boolean} [positions]
 * @property {number} [indent]
 */

const CHUNK_BYTES = 256 * 1024;

/** @param {string} file */
function readStructs(file) {
  try {
    const structs = toValue(fs.readFileSync(file));
    structTable(structs);
    return structs;
  } catch (error) {
    throw argumentError(`Cannot use --structs ${file}: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * @param {Flags} flags
 * @returns {ParseOptions}
 */
function parseOptions({ dialect, partial, structs }) {
  return { dialect, partial, structs: structs === undefined ? undefined : readStructs(structs) };
}

/**
 * A bad file is reported, and the others are still read.
 * @param {string[]} files
 * @param {(chunks: AsyncIterable<Buffer>) => Promise<void>} handle
 */
async function forEachFile(files, handle) {
  for (const file of files.length ? files : ['-']) {
    const name = file === '-' ? '<stdin>' : file;
    try {
      const { size } = file === '-' ? fs.fstatSync(0) : fs.statSync(file);
      const stream =
        file === '-' ? process.stdin : fs.createReadStream(file, { highWaterMark: CHUNK_BYTES });
      await handle(withProgress(stream, name, size));
    } catch (error) {
      reportError(error, name);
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

/**
 * @param {SteveError} error
 * @param {Buffer} text
 * @param {ParseOptions} options
 */
function suggestLines(error, text, options) {
  if (error.code !== 'ERR_STEVE_SYNTAX') return error;
  const start = text.findIndex((byte) => byte > 0x20);
  const end = text.indexOf('\n', start);
  if (end > 0 && end < Number(error.offset) && !validate(text.subarray(0, end), options)) {
    error.message += '\nThis looks like several replies. Use --lines to read one from each line.';
  }
  return error;
}

/** @type {(flags: Flags, files: string[]) => Promise<void>} */
async function convert(flags, files) {
  const options = parseOptions(flags);
  /** @param {Uint8Array} json */
  const pretty = (json) => format(json, { dialect: 'json' });

  await forEachFile(files, async (chunks) => {
    if (flags.lines) {
      for await (const json of jsonLines(chunks, options)) {
        if (json.length > 0) await print(flags.pretty ? `${pretty(json)}\n` : json);
      }
      return;
    }
    const text = await readWhole(chunks);
    let json;
    try {
      json = toJSON(text, { ...options, bytes: true });
    } catch (error) {
      throw suggestLines(/** @type {SteveError} */ (error), text, options);
    }
    await print(flags.pretty ? pretty(json) : json);
    await print('\n');
  });
}

/** @type {(flags: Flags, files: string[]) => Promise<void>} */
async function check(flags, files) {
  const options = parseOptions(flags);
  await forEachFile(files, async (chunks) => {
    if (flags.lines) {
      const blocks = jsonLines(chunks, options);
      while (!(await blocks.next()).done);
      return;
    }
    const text = await readWhole(chunks);
    const error = validate(text, options);
    if (error) throw suggestLines(error, text, options);
  });
}

/** @type {(flags: Flags, files: string[]) => Promise<void>} */
async function reformat({ dialect, indent }, files) {
  await forEachFile(files, async (chunks) => {
    await print(`${format(await readWhole(chunks), { dialect, indent })}\n`);
  });
}

/** @type {(flags: Flags, files: string[]) => Promise<void>} */
async function listTokens({ dialect, positions }, files) {
  await forEachFile(files, async (chunks) => {
    await print(`${JSON.stringify(tokenize(await readWhole(chunks), { dialect, positions }))}\n`);
  });
}

module.exports = { check, convert, listTokens, reformat };
