'use strict';
// Who may reach the broker. Whoever does can run code as the artist.

const { createHash, timingSafeEqual } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const { dirname, resolve } = require('node:path');
const { formatAddress, listenError, listenOn, matchAddress } = require('../wire/address');
const { argumentError } = require('../errors');

const NEEDS_TOKEN =
  'others could reach it and run code, so it needs a token (--token-file or STEVE_PARSE_TOKEN).';

// sun_path holds 104 bytes on macOS, and a longer path would be cut without a word.
const MAX_SOCKET_PATH_BYTES = 103;

const NAMED_PIPE = /^\\\\[.?]\\pipe\\./i;

/**
 * @param {string} token
 * @returns {(offered: unknown) => boolean}
 */
function tokenChecker(token) {
  if (typeof token !== 'string' || token === '') throw argumentError('The token is empty.');
  // Digests are of one length, so the comparison takes the same time whatever is offered.
  const digest = (/** @type {string} */ text) => createHash('sha256').update(text).digest();
  const expected = digest(token);
  return (offered) => typeof offered === 'string' && timingSafeEqual(digest(offered), expected);
}

/** @param {string} path */
function refuseLongPath(path) {
  if (Buffer.byteLength(path) > MAX_SOCKET_PATH_BYTES) throw new Error('the path is too long.');
}

/**
 * Removes the socket of a broker that crashed, but no other file and no socket in use.
 * @param {string} path
 */
async function removeIfStale(path) {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSocket()) return;
  const probe = net.connect(path);
  await once(probe, 'connect').catch((error) => error.code === 'ECONNREFUSED' && fs.rmSync(path));
  probe.destroy();
}

/**
 * @param {net.Server} server
 * @param {string} path
 */
async function listenAt(server, path) {
  refuseLongPath(path);
  await once(server.listen({ path, exclusive: true, backlog: 1024 }), 'listening');
}

/**
 * The socket is made in a private folder and gets its name only once it is owner-only. A chmod in
 * place would leave a moment in which anyone could connect, and a worker thread cannot set a umask.
 * @param {net.Server} server
 * @param {string} path
 */
async function listenOwnerOnly(server, path) {
  const folder = fs.mkdtempSync(`${dirname(path)}/.`);
  try {
    await listenAt(server, `${folder}/s`);
    fs.chmodSync(`${folder}/s`, 0o600);
    fs.linkSync(`${folder}/s`, path);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
  const absolute = resolve(path);
  server.on('close', () => fs.rmSync(absolute, { force: true }));
}

/**
 * @param {net.Server} server
 * @param {string} path
 * @param {boolean} hasToken
 */
async function listenOnSocket(server, path, hasToken) {
  if (process.platform === 'win32' && !NAMED_PIPE.test(path)) {
    throw new Error(String.raw`on Windows, give HOST:PORT or a named pipe, \\.\pipe\NAME.`);
  }
  // Named pipes and abstract sockets have no file mode to protect them.
  if (process.platform === 'win32' || path.startsWith('\0')) {
    if (!hasToken) throw new Error(NEEDS_TOKEN);
    await listenAt(server, path);
    return;
  }
  refuseLongPath(path);
  await removeIfStale(path);
  if (fs.existsSync(path)) throw new Error('the path is in use.');
  await listenOwnerOnly(server, path);
}

/**
 * @param {net.Server} server
 * @param {string} where `HOST:PORT`, or the path of a socket
 * @param {boolean} hasToken
 */
async function listenSafely(server, where, hasToken) {
  const address = matchAddress(where);
  if (address) return formatAddress(await listenOn(server, address, hasToken ? null : NEEDS_TOKEN));
  await listenOnSocket(server, where, hasToken).catch((cause) => {
    throw listenError(where, cause);
  });
  return where;
}

module.exports = { listenSafely, tokenChecker };
