'use strict';
// Finds running RVs by the port files that they leave in the temporary folder, named PID_TAG.

const fs = require('node:fs');
const path = require('node:path');
const { isPort } = require('../wire/address');

/** @import { Player } from '../../types/connect' */

/**
 * Qt's temporary folder, which is not always Node's.
 * @param {NodeJS.ProcessEnv} env
 */
function temporaryFolder({ TMPDIR, TMP, TEMP, USERPROFILE, SystemRoot }) {
  if (process.platform !== 'win32') return TMPDIR || '/tmp';
  return TMP || TEMP || USERPROFILE || SystemRoot || '';
}

/** @param {string} folder */
function namesIn(folder) {
  try {
    return fs.readdirSync(folder);
  } catch {
    return []; // no RV has listened yet
  }
}

/** @param {number} pid */
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}

/** @param {string} file */
function readPortFile(file) {
  try {
    // Anyone may write to this folder, so a pipe or a huge file must not be read.
    const stats = fs.statSync(file);
    const port = stats.isFile() && stats.size < 64 ? Number(fs.readFileSync(file, 'utf8')) : 0;
    return port && isPort(port) ? [{ port, written: stats.mtimeMs }] : [];
  } catch {
    return []; // its RV has just quit, or it is not ours to read
  }
}

/**
 * The RVs that are running, newest first.
 * @param {NodeJS.ProcessEnv} env that they were started with
 * @returns {Player[]}
 */
function findPlayers(env) {
  const folder = path.join(temporaryFolder(env), 'tweak_rv_proc');
  return namesIn(folder)
    .flatMap((name) => {
      const [, pid, tag = ''] = /^([1-9]\d{0,8})(?:_(.*))?$/s.exec(name) ?? [];
      if (!pid || !isRunning(Number(pid))) return [];
      return readPortFile(path.join(folder, name)).map((file) => ({ ...file, pid, tag }));
    })
    .sort((a, b) => b.written - a.written)
    .map(({ pid, port, tag }) => ({ pid: Number(pid), port, tag }));
}

/**
 * @param {Player[]} players
 * @param {Player[]} others
 */
function without(players, others) {
  return players.filter((a) => !others.some((b) => a.pid === b.pid && a.port === b.port));
}

module.exports = { findPlayers, without };
