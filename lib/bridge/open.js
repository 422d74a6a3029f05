'use strict';
// From connect()'s options to a connection that Steve has greeted.

const { argumentError, steveError } = require('../errors');
const { LOCALHOST, formatAddress, isPort } = require('../wire/address');
const { Connection } = require('../wire/connection');
const { findPorts } = require('./discovery');

/** @import { ConnectOptions } from '../../types/bridge' */

const DEFAULT_PORT = 45124;
const DEFAULT_TIMEOUT_MS = 30_000;

/** @param {ConnectOptions} options */
function portsToTry({ host, port, tag }) {
  if (port !== undefined) {
    if (!isPort(port)) throw argumentError('The port must be a whole number up to 65535.');
    return [port];
  }
  // Port files describe this machine only.
  if (host !== undefined && ![LOCALHOST, 'localhost', '::1'].includes(host)) return [DEFAULT_PORT];
  const ports = findPorts(tag);
  if (ports.length > 0) return ports;
  const tagged = tag === undefined ? '' : ` with the tag ${JSON.stringify(tag)}`;
  throw steveError(
    'ERR_STEVE_CONNECT',
    `Found no running RV${tagged}. Start RV with -network, or give its port.`,
  );
}

/**
 * @param {ConnectOptions} options
 * @param {import('../recording/recording').Recorder} [recorder]
 */
async function openConnection(options, recorder) {
  const { host = LOCALHOST, timeout = DEFAULT_TIMEOUT_MS, signal } = options;
  if (typeof host !== 'string') throw argumentError('The host must be a string.');
  let failure;
  for (const port of portsToTry(options)) {
    const connection = new Connection({ host, port }, { timeout, signal, recorder });
    try {
      await connection.ready;
      return connection;
    } catch (thrown) {
      const error = /** @type {import('../../types').SteveError} */ (thrown);
      if (error.code === 'ERR_STEVE_TIMEOUT') {
        error.message += ` RV at ${formatAddress({ host, port })} may be asking its user about us.`;
      }
      // A port file can outlive its RV while another process takes over the number.
      if (error.code !== 'ERR_STEVE_CONNECT') throw error;
      failure ??= error;
    }
  }
  throw failure;
}

module.exports = { openConnection };
