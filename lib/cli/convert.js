'use strict';
// The commands that read files: the default one, check, format and tokens.

const fs = require('node:fs');
const { argumentError, steveError } = require('../errors');
const { jsonLines } = require('../parse/lines');
const { structTable } = require('../parse/options');
const { format, toJSON, toValue, tokenize, validate } = require('../parse/readers');
const { forEachFile, readWhole } = require('./inputs');
const { print } = require('./terminal');

/** @import { ParseOptions } from '../../types' */

/**
 * @typedef {object} Flags
 * @property {ParseOptions['dialect']} [dialect]
 * @property {string} [structs]
 * @property {boolean} [partial]
 * @property {boolean} [lines]
 * @property {boolean} [keepGoing]
 * @property {boolean} [pretty]
 * @property {boolean} [positions]
 * @property {number} [indent]
 */

// All of them together may be too long for one string.
const TOKENS_PER_WRITE = 10_000;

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

/** @param {string | Uint8Array} output which may be as long as a string can be */
async function printLine(output) {
  await print(output);
  await print('\n');
}

/** @type {(flags: Flags, files: string[]) => Promise<void>} */
async function convert(flags, files) {
  const options = parseOptions(flags);
  /** @param {Uint8Array} json */
  const pretty = (json) => format(json, { dialect: 'json' });

  await forEachFile(files, async (chunks, report) => {
    if (flags.lines) {
      const onError = flags.keepGoing ? report : undefined;
      for await (const json of jsonLines(chunks, { ...options, onError })) {
        if (json.length > 0) await (flags.pretty ? printLine(pretty(json)) : print(json));
      }
      return;
    }
    const json = toJSON(await readWhole(chunks), { ...options, bytes: true });
    await printLine(flags.pretty ? pretty(json) : json);
  });
}

/** @type {(flags: Flags, files: string[]) => Promise<void>} */
async function check(flags, files) {
  const options = parseOptions(flags);
  await forEachFile(files, async (chunks, report) => {
    if (flags.lines) {
      const onError = flags.keepGoing ? report : undefined;
      const blocks = jsonLines(chunks, { ...options, onError });
      while (!(await blocks.next()).done);
      return;
    }
    const error = validate(await readWhole(chunks), options);
    if (error) throw error;
  });
}

/** @type {(flags: Flags, files: string[]) => Promise<void>} */
async function reformat({ dialect, indent }, files) {
  await forEachFile(files, async (chunks) => {
    await printLine(format(await readWhole(chunks), { dialect, indent }));
  });
}

/** @param {unknown[]} tokens */
function tokensAsJSON(tokens) {
  try {
    return JSON.stringify(tokens).slice(1, -1);
  } catch (cause) {
    throw steveError('ERR_STEVE_LIMIT', 'The result is too long for a string.', { cause });
  }
}

/** @type {(flags: Flags, files: string[]) => Promise<void>} */
async function listTokens({ dialect, positions }, files) {
  await forEachFile(files, async (chunks) => {
    const tokens = tokenize(await readWhole(chunks), { dialect, positions });
    await print('[');
    for (let i = 0; i < tokens.length; i += TOKENS_PER_WRITE) {
      await print((i ? ',' : '') + tokensAsJSON(tokens.slice(i, i + TOKENS_PER_WRITE)));
    }
    await print(']\n');
  });
}

module.exports = { check, convert, listTokens, reformat };
