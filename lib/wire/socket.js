'use strict';
// A TCP socket that is read with no stream in between, and with no allocation for a small reply.

const net = require('node:net');

const SLAB_BYTES = 128 * 1024;
const LEAST_READ_BYTES = 32 * 1024;

/**
 * Starts connecting. The socket is paused until it is resumed.
 * @param {import('./address').Address} address
 * @param {(chunk: Buffer) => void} onData may keep the chunk: no byte is ever written over
 */
function openSocket({ host, port }, onData) {
  let slab = Buffer.alloc(0);
  let used = 0;
  const onread = {
    buffer() {
      if (slab.length - used < LEAST_READ_BYTES) {
        slab = Buffer.allocUnsafeSlow(SLAB_BYTES);
        used = 0;
      }
      return slab.subarray(used);
    },
    /** @param {number} length */
    callback(length) {
      onData(slab.subarray(used, (used += length)));
      return true;
    },
  };
  return net.connect({ host, port, noDelay: true, keepAlive: true, onread }).pause();
}

module.exports = { openSocket };
