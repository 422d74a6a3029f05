'use strict';
// The names that clients go by. RV turns away a second client with the same name, and opens its
// console to tell the artist so. Our clients on one machine therefore settle it among themselves.

const { createHash } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');

/**
 * @typedef {object} Introduction
 * @property {string} wanted
 * @property {string} peer
 * @property {string[]} refused names that the peer has turned away
 */

/**
 * A name, for one peer, for as long as a local socket or file is held. The system frees it however
 * its holder ends.
 * @typedef {{ name: string, release(): void }} Claim
 */

// From libuv's uv/win.h: shared with nobody, and removed once it is closed.
const UV_FS_O_EXLOCK = 0x10000000;
const UV_FS_O_TEMPORARY = 0x40;

/**
 * @param {string} socketPath
 * @returns {Promise<net.Server | null>} null if another holds it
 */
async function listenIfFree(socketPath) {
  const server = net.createServer((visitor) => visitor.destroy()).unref();
  try {
    await once(server.listen({ path: socketPath, exclusive: true }), 'listening');
  } catch (error) {
    // After any other failure the name is left to RV to judge.
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EADDRINUSE') return null;
  }
  return server;
}

/**
 * The file of a socket outlives a holder that was killed.
 * @param {string} file
 */
async function removeIfStale(file) {
  const probe = net.connect(file);
  try {
    await once(probe, 'connect');
    probe.destroy();
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ECONNREFUSED') return;
    await fs.promises.unlink(file).catch(() => {});
  }
}

/**
 * @param {string} file
 * @returns {{ close(): void } | null} null if another holds it
 */
function openIfFree(file) {
  const { O_CREAT, O_RDWR } = fs.constants;
  try {
    const descriptor = fs.openSync(file, O_CREAT | O_RDWR | UV_FS_O_EXLOCK | UV_FS_O_TEMPORARY);
    return { close: () => fs.closeSync(descriptor) };
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EBUSY' ? null : { close() {} };
  }
}

/** @param {string} key */
async function lock(key) {
  const name = `steve-parse-${createHash('sha256').update(key).digest('hex').slice(0, 16)}`;
  if (process.platform === 'linux') return listenIfFree(`\0${name}`);
  // Not in TMP, which a program may have been given for itself alone.
  if (process.platform === 'win32') {
    return openIfFree(path.join(process.env.LOCALAPPDATA ?? os.tmpdir(), name));
  }
  const file = path.join(os.tmpdir(), name);
  await removeIfStale(file);
  return listenIfFree(file);
}

/**
 * Claims the first of NAME, NAME-2, NAME-3… that is free.
 * @param {Introduction} introduction
 * @returns {Promise<Claim>}
 */
async function claimName({ wanted, peer, refused }) {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted}-${number}`;
    const held = refused.includes(name) ? null : await lock(`${name} ${peer}`);
    if (held) return { name, release: () => held.close() };
  }
}

module.exports = { claimName };
