'use strict';
// Starts the keeper's process and gives it orders. Where there can be no such process, or once it
// has been killed, a keeper in this process does what it can.

const { fork } = require('node:child_process');
const { isBuiltin } = require('node:module');
const path = require('node:path');
const { Keeper } = require('./keeper');

/** @import { ChildProcess } from 'node:child_process' */
/** @import { Socket } from 'node:net' */
/** @import { Introduction } from '../names' */
/** @import { Parting } from './keeper' */

const START_TIMEOUT_MS = 10_000;
const IDLE_MS = 5000;

/** Bun and Deno pass no sockets on, and a single-file program would start itself again. */
function canFork() {
  if (process.versions.bun || process.versions.deno || 'pkg' in process) return false;
  return !(isBuiltin('node:sea') && require('node:sea').isSea());
}

function forkKeeper() {
  return fork(path.join(__dirname, 'main.js'), {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    cwd: path.parse(__dirname).root,
    // It must not take on the program's debugger or preloads. Certificates would double its start.
    execArgv: [],
    env: {
      ...process.env,
      NODE_OPTIONS: '',
      NODE_EXTRA_CA_CERTS: undefined,
      ELECTRON_RUN_AS_NODE: '1',
    },
    ...{ windowsHide: true },
  });
}

/** @type {Keeper | undefined} */
let localKeeper;

function keeperInThisProcess() {
  if (localKeeper) return localKeeper;
  const keeper = (localKeeper = new Keeper());
  process.on('exit', () => keeper.leaveAll());
  return keeper;
}

/** @type {KeeperClient | undefined} */
let current;
let lastId = 0;

class KeeperClient {
  /** @type {ChildProcess | undefined} */
  #child;
  /** @type {Map<number, Socket>} */
  #sockets = new Map();
  /** @type {Map<number, { resolve(result?: any): void, reject(error: Error): void }>} */
  #calls = new Map();
  #lastCall = 0;
  /** @type {NodeJS.Timeout | undefined} */
  #idleTimer;
  #users = 0;
  #started = this.#start();

  /** Gives the keeper that the connections of this thread share. Give it back with release(). */
  static async acquire() {
    const client = (current ??= new KeeperClient());
    client.#users++;
    await client.#started;
    return client;
  }

  release() {
    if (--this.#users === 0) this.#idleTimer?.refresh();
  }

  /**
   * Takes a socket that is connected and paused, and greets its peer.
   * @param {Socket} socket
   * @param {Introduction} introduction
   */
  async hold(socket, introduction) {
    const id = ++lastId;
    const name = this.#child
      ? await this.#call('hold', id, introduction, { socket })
      : await keeperInThisProcess().hold(id, socket, introduction);
    this.#sockets.set(id, socket);
    return { id, name: /** @type {string} */ (name) };
  }

  /**
   * Resolves once the system has taken the frames.
   * @param {number} id
   * @param {string | Uint8Array} data
   * @param {() => void} [onSafe] called once they no longer depend on this process
   */
  write(id, data, onSafe) {
    if (this.#child) return this.#call('write', id, data, { onSent: onSafe });
    return keeperInThisProcess().write(id, data).then(onSafe);
  }

  /**
   * Resolves once the socket has closed.
   * @param {number} id
   * @param {Parting} parting
   * @param {() => void} onSafe called once the rest no longer depends on this process
   */
  async leave(id, parting, onSafe) {
    const socket = this.#sockets.get(id);
    this.#sockets.delete(id);
    if (this.#child) {
      socket?.destroy();
      await this.#call('leave', id, parting, { onSent: onSafe });
    } else {
      // This process stays for an RV that is busy, but not for a peer that has never spoken.
      if (socket?.bytesRead === 0) socket.unref();
      onSafe();
      await keeperInThisProcess().leave(id, parting);
    }
  }

  async #start() {
    if (!canFork()) return;
    const giveUp = setTimeout(() => this.#child?.kill('SIGKILL'), START_TIMEOUT_MS);
    try {
      const child = (this.#child = forkKeeper());
      for (const end of ['error', 'disconnect']) child.on(end, () => this.#carryOnAlone());
      child.on('message', (/** @type {{ call: number, result: unknown }} */ { call, result }) => {
        this.#calls.get(call)?.resolve(result);
        this.#calls.delete(call);
      });
      child.unref();
      child.channel?.unref();
      await new Promise((resolve, reject) => this.#calls.set(0, { resolve, reject }));
      this.#idleTimer = setTimeout(() => this.#dismissIfIdle(), IDLE_MS).unref();
    } catch {
      // Node's permissions, or a limit on processes, forbid it.
    } finally {
      clearTimeout(giveUp);
    }
  }

  /**
   * @param {import('./main').Call['method']} method
   * @param {number} id
   * @param {unknown} argument
   * @param {{ socket?: Socket, onSent?: () => void }} extras
   * @returns {Promise<unknown>}
   */
  #call(method, id, argument, { socket, onSent }) {
    // Node would start reading from a socket that it is sent, but leaves a bare handle alone.
    const handle = /** @type {any} */ (socket)?._handle;
    return new Promise((resolve, reject) => {
      const call = ++this.#lastCall;
      this.#calls.set(call, { resolve, reject });
      this.#child?.send({ call, method, id, argument }, handle, (error) => {
        if (!error) return onSent?.();
        this.#calls.delete(call);
        reject(error);
      });
    });
  }

  #dismissIfIdle() {
    if (this.#users > 0) return;
    this.#child?.disconnect();
    this.#carryOnAlone();
  }

  #carryOnAlone() {
    if (!this.#child) return;
    this.#child = undefined;
    if (current === this) current = undefined;
    for (const { reject } of this.#calls.values()) reject(new Error('The keeper has ended.'));
    this.#calls.clear();
    for (const [id, socket] of this.#sockets) keeperInThisProcess().hold(id, socket);
  }
}

module.exports = { KeeperClient };
