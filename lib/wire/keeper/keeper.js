'use strict';
// Says hello and goodbye on sockets to RV, and sees each one out. RV shows the artist an error box
// if a socket closes before it has read DISCONNECT, and it may be busy for any length of time.

const frames = require('../frames');
const { claimName } = require('../names');

/** @import { Socket } from 'node:net' */
/** @import { Introduction } from '../names' */

/**
 * - `linger`: say goodbye, and leave the closing to the peer.
 * - `hang up`: also close our side, for a peer with nothing else of ours to read or finish.
 * - `drop`: just close, for a peer that is gone or is not RV.
 * @typedef {'linger' | 'hang up' | 'drop'} Parting
 */

/** @typedef {{ socket: Socket, closed: Promise<unknown>, greeted: boolean, left: boolean }} Held */

class Keeper {
  /** @type {Map<number, Held>} */
  #held = new Map();

  /**
   * @param {number} id
   * @param {Socket} socket
   * @param {Introduction} [introduction] unless the peer has been greeted already
   * @returns {Promise<string | undefined>} the name that was given
   */
  async hold(id, socket, introduction) {
    const closed = new Promise((resolve) => socket.on('error', () => {}).on('close', resolve));
    const held = { socket, closed, greeted: !introduction, left: false };
    this.#held.set(id, held);
    closed.then(() => this.#held.delete(id));
    if (!introduction) return undefined;

    const { name, release } = await claimName(introduction);
    closed.then(release);
    // While a request of ours has a dialog up, RV reads no PONG. Ten minutes on it would drop us, and
    // then crash when the dialog is dismissed.
    socket.write(frames.frame('NEWGREETING', `${name} steve-parse`) + frames.NO_PINGS);
    held.greeted = true;
    return name;
  }

  /**
   * Resolves once the system has taken the frames.
   * @param {number} id
   * @param {string | Uint8Array} data whole frames
   */
  async write(id, data) {
    const held = this.#held.get(id);
    if (held) await new Promise((resolve) => held.socket.write(data, resolve));
  }

  /**
   * Resolves once the socket has closed.
   * @param {number} id
   * @param {Parting} parting
   */
  async leave(id, parting) {
    const held = this.#held.get(id);
    // RV opens its console to complain of a frame after DISCONNECT, a second one included.
    if (held && !held.left) {
      held.left = true;
      if (parting === 'drop' || !held.greeted) held.socket.destroy();
      else held.socket.resume().write(frames.DISCONNECT);
      if (parting === 'hang up') held.socket.end();
    }
    await held?.closed;
  }

  leaveAll() {
    for (const id of this.#held.keys()) this.leave(id, 'linger');
  }
}

module.exports = { Keeper };
