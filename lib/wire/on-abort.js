'use strict';
// One listener on a signal for all that wait on it. An EventTarget takes linear time to add each
// listener, and warns at the eleventh.

/** @type {WeakMap<AbortSignal, Set<() => void>>} */
const callbacksOf = new WeakMap();

/** @this {AbortSignal} */
function callAll() {
  for (const callback of callbacksOf.get(this) ?? []) callback();
}

/**
 * @param {AbortSignal | undefined} signal
 * @param {() => void} callback is called at once if the signal has been aborted
 * @returns {() => void} stops waiting
 */
function onAbort(signal, callback) {
  if (signal?.aborted) callback();
  if (!signal || signal.aborted) return () => {};
  const callbacks = callbacksOf.get(signal) ?? new Set();
  callbacksOf.set(signal, callbacks);
  if (callbacks.add(callback).size === 1) signal.addEventListener('abort', callAll);
  return () => {
    if (callbacks.delete(callback) && callbacks.size === 0) {
      signal.removeEventListener('abort', callAll);
    }
  };
}

module.exports = { onAbort };
