'use strict';
// A TCP socket that is read with no stream in between, and with no allocation for a small reply.

const net = require('node:net');

const SLAB_BYTES = 128 * 1024;
const LEAST_READ_BYTES = 32 * 1024;

/**
 * RV's port is among those that the system gives to clients. So one that keeps trying while RV is
 * away is given it in the end, connects to itself, and would keep RV from listening there.
 * @param {net.Socket} socket
 */
function refuseItself(socket) {
  if (socket.localPort !== socket.remotePort || socket.localAddress !== socket.remoteAddress)
    return;
  socket
    .resetAndDestroy()
    .emit('error', Object.assign(new Error('Nothing listens there.'), { code: 'ECONNREFUSED' }));
}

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
    /**
     * @param {number} length
     * @param {Uint8Array} filled on Bun a buffer of its own, and not the slab
     */
    callback(length, filled) {
      used += length;
      onData(/** @type {Buffer} */ (filled).subarray(0, length));
      return true;
    },
  };
  const socket = net.connect({ host, port, noDelay: true, keepAlive: true, onread }).pause();
  return socket.on('connect', () => refuseItself(socket));
}

module.exports = { openSocket };
