'use strict';
// The writing side of a connection. Half a frame would leave no way to say goodbye, so this process
// writes only what the system is sure to take whole. The keeper writes the rest, and finishes a
// frame even if this process ends meanwhile.

const { NO_PINGS } = require('./frames');

/** @import { Socket } from 'node:net' */
/** @import { KeeperClient } from './keeper' */

// A socket's two buffers hold at least this much on every system.
const ROOM_BYTES = 64 * 1024;
const MAX_RELAYING_BYTES = 1024 * 1024;
const NUDGE_MS = 1;
// How long leaving waits for RV to close the socket, which frees the name. The keeper waits on.
const LEAVE_GRACE_MS = 250;

class Outlet {
  /** How many bytes have been given to write(). */
  position = 0;
  #confirmed = 0;
  #relayedUpTo = 0;
  /** @type {NodeJS.Timeout | undefined} */
  #nudgeTimer;
  #relayingBytes = 0;
  #socket;
  #keeper;
  #id;
  #listener;

  /**
   * @param {Socket} socket
   * @param {KeeperClient} keeper
   * @param {number} id the keeper's, for the socket
   * @param {{ onDrain(): void, onError(error: Error): void }} listener
   */
  constructor(socket, keeper, id, listener) {
    this.#socket = socket;
    this.#keeper = keeper;
    this.#id = id;
    this.#listener = listener;
  }

  get isFull() {
    return this.#relayingBytes >= MAX_RELAYING_BYTES;
  }

  /** @param {number} position */
  hasConfirmed(position) {
    return this.#confirmed >= position;
  }

  /** @param {number} position RV has read, and finished with, everything before it */
  confirm(position) {
    if (position > this.#confirmed) this.#confirmed = position;
  }

  /**
   * @param {string | Uint8Array} data whole frames
   * @param {number} [length] in bytes, which only text beyond ASCII needs
   * @param {(error?: Error) => void} [onSafe] called once the end of this process cannot lose them
   */
  write(data, length = data.length, onSafe = undefined) {
    this.position += length;
    const keeperIsDone = this.#confirmed >= this.#relayedUpTo;
    if (keeperIsDone && this.position - this.#confirmed <= ROOM_BYTES) {
      this.#socket.write(data);
      onSafe?.();
      return;
    }
    this.#relayedUpTo = this.position;
    this.#relayingBytes += length;
    this.#keeper.write(this.#id, data, onSafe).then(
      () => {
        this.#relayingBytes -= length;
        this.#listener.onDrain();
      },
      (error) => {
        onSafe?.(error);
        this.#listener.onError(error);
      },
    );
  }

  /**
   * RV holds each small frame back until the one before is acknowledged, which our system puts off
   * for 40 ms or more unless we send something. So this sends a frame that changes nothing.
   */
  nudge() {
    this.write(NO_PINGS);
  }

  /** For events and for many replies, which are cheaper to both sides in batches. */
  nudgeSoon() {
    this.#nudgeTimer ??= setTimeout(() => {
      this.#nudgeTimer = undefined;
      this.nudge();
    }, NUDGE_MS);
  }

  /**
   * Nothing may be written after this.
   * @param {import('./keeper/keeper').Parting} parting
   */
  async leave(parting) {
    clearTimeout(this.#nudgeTimer);
    /** @type {NodeJS.Timeout | undefined} */
    let grace;
    await new Promise((resolve) => {
      const startGrace = () => (grace = setTimeout(resolve, LEAVE_GRACE_MS));
      this.#keeper.leave(this.#id, parting, startGrace).then(resolve, resolve);
    });
    clearTimeout(grace);
  }
}

module.exports = { Outlet };
