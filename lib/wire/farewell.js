'use strict';
// RV shows the artist an error box when a client vanishes, so every way out says goodbye first.

/** @type {NodeJS.Signals[]} */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** @type {Set<() => void>} */
const farewells = new Set();

function sayAll() {
  for (const farewell of farewells) farewell();
}

/** @param {NodeJS.Signals} signal */
function onSignal(signal) {
  // This ran first and has removed itself, so other listeners see the process as without it.
  if (process.listenerCount(signal) > 0) {
    setImmediate(listen);
    return;
  }
  sayAll();
  process.kill(process.pid, signal);
}

function listen() {
  process.off('exit', sayAll);
  for (const signal of SIGNALS) process.off(signal, onSignal);
  if (farewells.size === 0) return;
  process.on('exit', sayAll);
  for (const signal of SIGNALS) process.prependOnceListener(signal, onSignal);
}

/**
 * @param {() => void} farewell must do its work at once
 * @returns {() => void} cancels it
 */
function onWayOut(farewell) {
  if (farewells.add(farewell).size === 1) listen();
  return () => {
    if (farewells.delete(farewell) && farewells.size === 0) listen();
  };
}

module.exports = { SIGNALS, onWayOut };
