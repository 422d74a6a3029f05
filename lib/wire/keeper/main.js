'use strict';
// The keeper's process. It holds a copy of each of its parent's sockets, so none closes however the
// parent ends. It ends by itself once the parent has gone and RV has closed them all.

const net = require('node:net');
const { Keeper } = require('./keeper');

/** @typedef {{ call: number, method: 'hold' | 'write' | 'leave', id: number, argument: any }} Call */

const keeper = new Keeper();
const ignore = () => {};

/** @param {{ call: number, result?: unknown }} answer */
const send = (answer) => process.send?.(answer, undefined, undefined, ignore);

process.title = 'steve-parse keeper';
process.on('message', async (/** @type {Call} */ { call, method, id, argument }, handle) => {
  if (method === 'hold') {
    // What RV sends is the parent's to read, so this copy starts reading only when it leaves.
    const socket = new net.Socket(/** @type {object} */ ({ handle, manualStart: true }));
    send({ call, result: await keeper.hold(id, socket, argument) });
  } else {
    await keeper[method](id, argument);
    send({ call });
  }
});
process.on('disconnect', () => keeper.leaveAll());
// A service manager signals every process of a program, and this one has work left to do.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, ignore);
send({ call: 0 });
