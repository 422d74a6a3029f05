'use strict';
// From an address to a connection that RV has greeted, under a name that it accepts.

const { performance } = require('node:perf_hooks');
const { formatAddress, isThisMachine } = require('./address');
const { Connection } = require('./connection');
const { KeeperClient } = require('./keeper');

/** @import { SteveError } from '../../types' */

// RV refuses a name that is in use just as it refuses a client that its user has denied. Only a
// client on another machine can be denied, and the user must not be asked again and again.
const MOST_NAMES_HERE = 10;
const MOST_NAMES_ELSEWHERE = 3;
const QUICKER_THAN_A_USER_MS = 700;

/**
 * @param {import('./address').Address} address
 * @param {Omit<import('./connection').ConnectionOptions, 'keeper' | 'refusedNames'>} options
 */
async function dial(address, options) {
  const isLocal = isThisMachine(address.host);
  /** @type {string[]} */
  const refusedNames = [];
  for (;;) {
    const keeper = await KeeperClient.acquire();
    const started = performance.now();
    /** @type {Connection | undefined} */
    let connection;
    try {
      connection = new Connection(address, { ...options, keeper, refusedNames });
      await connection.ready;
      return connection;
    } catch (thrown) {
      const error = /** @type {SteveError} */ (thrown);
      if (error.code === 'ERR_STEVE_TIMEOUT') {
        const doing = isLocal ? 'busy or still starting' : 'asking its user about us';
        error.message += ` RV at ${formatAddress(address)} may be ${doing}.`;
      }
      if (!connection?.wasTurnedAway) throw error;
      const tried = refusedNames.push(connection.name);
      if (isLocal && tried >= MOST_NAMES_HERE) throw error;
      const userAnswered = performance.now() - started > QUICKER_THAN_A_USER_MS;
      if (!isLocal && (userAnswered || tried >= MOST_NAMES_ELSEWHERE)) {
        error.message += ' Its user may have denied us.';
        throw Object.assign(error, { denied: true });
      }
    } finally {
      Promise.resolve(connection?.closed).then(() => keeper.release());
    }
  }
}

module.exports = { dial };
