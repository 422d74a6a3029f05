'use strict';
// Addresses: reading and writing them, and listening on one.

const dns = require('node:dns/promises');
const { once } = require('node:events');
const net = require('node:net');
const { argumentError, steveError } = require('../errors');

/** @typedef {{ host: string, port: number }} Address */

const LOCALHOST = '127.0.0.1';

/** @param {unknown} port */
function isPort(port) {
  return Number.isInteger(port) && Number(port) >= 0 && Number(port) <= 65535;
}

/**
 * The names of this machine under which RV trusts a client without asking its user.
 * @param {string} host
 */
function isThisMachine(host) {
  return [LOCALHOST, 'localhost', '::1'].includes(host);
}

/**
 * @param {string} text
 * @returns {Address | null} null unless it is `HOST:PORT`, `[IPV6]:PORT`, `:PORT` or `PORT`
 */
function matchAddress(text) {
  const match = /^(?:(?:\[(.+)\]|([^:/\\]*)):)?(\d+)$/.exec(text);
  if (!match) return null;
  if (!isPort(Number(match[3]))) throw argumentError(`${match[3]} is not a port.`);
  return { host: match[1] || match[2] || LOCALHOST, port: Number(match[3]) };
}

/** @param {string} text */
function readAddress(text) {
  const address = matchAddress(text);
  if (!address) throw argumentError(`Expected HOST:PORT, not ${JSON.stringify(text)}.`);
  return address;
}

/** @param {Address} address */
function formatAddress({ host, port }) {
  return `${net.isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/**
 * @param {string} where
 * @param {unknown} cause
 */
function listenError(where, cause) {
  const { message } = /** @type {Error} */ (cause);
  return steveError('ERR_STEVE_LISTEN', `Cannot listen on ${where}: ${message}`, { cause });
}

/**
 * Listens on loopback, or elsewhere only if that is allowed. Gives the address in use.
 * @param {net.Server} server
 * @param {Address} address
 * @param {string | null} refusal what to say about any other address, or null to allow it
 * @returns {Promise<Address>}
 */
async function listenOn(server, address, refusal) {
  const loopback = new net.BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  try {
    // The name is resolved once, so the address that is checked is the one that is used.
    const { address: host, family } = await dns.lookup(address.host);
    if (refusal && !loopback.check(host, family === 6 ? 'ipv6' : 'ipv4')) throw new Error(refusal);
    await once(server.listen({ host, port: address.port, backlog: 1024 }), 'listening');
    return { host, port: /** @type {net.AddressInfo} */ (server.address()).port };
  } catch (cause) {
    throw listenError(formatAddress(address), cause);
  }
}

module.exports = {
  LOCALHOST,
  formatAddress,
  isPort,
  isThisMachine,
  listenError,
  listenOn,
  matchAddress,
  readAddress,
};
