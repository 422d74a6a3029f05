'use strict';
// Finds running RVs by the port files that they leave in the temporary folder, named PID_TAG.

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { isPort } = require('../wire/address');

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
 * The ports of the RVs that are running, newest first.
 * @param {string} [tag] without one, any RV will do
 */
function findPorts(tag) {
  const folder = path.join(os.tmpdir(), 'tweak_rv_proc');
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .filter((name) => {
      const match = /^([1-9]\d{0,8})(?:_(.*))?$/s.exec(name);
      return (
        match && (tag === undefined || tag === (match[2] ?? '')) && isRunning(Number(match[1]))
      );
    })
    .flatMap((name) => readPortFile(path.join(folder, name)))
    .sort((a, b) => b.written - a.written)
    .map(({ port }) => port);
}

module.exports = { findPorts };
