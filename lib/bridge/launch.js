'use strict';
// Starts a networked RV, and waits until it can be used.

const { spawn, spawnSync } = require('node:child_process');
const { randomBytes } = require('node:crypto');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { argumentError, steveError } = require('../errors');
const { MAX_TIMEOUT } = require('../wire/deadlines');
const { onAbort } = require('../wire/on-abort');
const { abortError } = require('../wire/request');
const { findPlayers, without } = require('./discovery');
const { linkThrough } = require('./link');
const { openWhenThere, pause, readOptions } = require('./open');
const { portsWithTag } = require('./target');

/** @import { ChildProcess } from 'node:child_process' */
/** @import { SteveError } from '../../types' */
/** @import { LaunchOptions } from '../../types/connect' */
/** @import { Connection } from '../wire/connection' */

const DEFAULT_TIMEOUT_MS = 120_000;
const POLL_MS = 50;
// A dying RV closes its sockets a moment before its exit status can be had.
const EXIT_GRACE_MS = 1000;
const OUTPUT_BYTES = 4096;

// With progressive loading a source is undiscovered until its media has been read. RV's own
// waitForProgressiveLoading() can wait for ever, and shuts out the artist meanwhile.
const STILL_TO_LOAD = `{
  int count = loadTotal();
  if (count == 0) for_each (source; nodesOfType("RVFileSource")) {
    let active = "%s.media.active" % source;
    if (!propertyExists(active) || getIntProperty(active).front() != 0) {
      if (nodeRangeInfo(source).isUndiscovered) count++;
    }
  }
  count;
}`;

// The tag becomes an argument, and part of a file's name.
const TAG = /^(?!-)[^/\\:*?"<>|\p{Cc}\p{Cs}]{0,128}$/u;

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const EXECUTABLES = { darwin: 'Contents/MacOS/RV', win32: 'bin/rv.exe' };

/**
 * The variables are those of rvpush, of RV's plug-in for Nuke, and of RV itself.
 * @param {NodeJS.ProcessEnv} env
 */
function findExecutable({ RVPUSH_RV_EXECUTABLE_PATH: pushed, RV_PATH, RV_APP_RV, RV_HOME }) {
  const executable = EXECUTABLES[process.platform] ?? 'bin/rv';
  return (
    (pushed !== 'none' && pushed) ||
    RV_PATH ||
    RV_APP_RV ||
    (RV_HOME ? path.join(RV_HOME, executable) : path.basename(executable))
  );
}

/** A file and not a pipe, which would break once this program ends, and RV is to outlive it. */
class Output {
  constructor() {
    const file = path.join(os.tmpdir(), `steve-parse-${randomBytes(8).toString('hex')}.log`);
    this.descriptor = fs.openSync(file, 'wx+', 0o600);
    fs.unlinkSync(file);
  }

  last() {
    const { size } = fs.fstatSync(this.descriptor);
    const bytes = Buffer.alloc(Math.min(size, OUTPUT_BYTES));
    fs.readSync(this.descriptor, bytes, 0, bytes.length, size - bytes.length);
    return bytes.toString().trim();
  }

  close() {
    fs.closeSync(this.descriptor);
  }
}

/** @param {Error} cause */
function startError(cause) {
  const advice = 'Give `command`, set RV_PATH, or put rv on the PATH.';
  return steveError('ERR_STEVE_LAUNCH', `Could not start RV: ${cause.message}. ${advice}`, {
    cause,
  });
}

/**
 * @param {{ command: string, args: string[], env: NodeJS.ProcessEnv }} what
 * @param {Output} output
 * @param {(error: SteveError) => void} onEnd
 */
function start({ command, args, env }, { descriptor }, onEnd) {
  let child;
  try {
    child = spawn(command, args, {
      env,
      detached: true,
      stdio: ['ignore', descriptor, descriptor],
    });
  } catch (cause) {
    throw startError(/** @type {Error} */ (cause));
  }
  child.on('error', (cause) => onEnd(startError(cause)));
  child.on('exit', (exitCode, signal) => {
    const message = `RV ended with ${signal ?? `status ${exitCode}`} before it was ready.`;
    onEnd(steveError('ERR_STEVE_LAUNCH', message, { exitCode, signal }));
  });
  // It keeps this program alive only if the program waits for its end.
  child.unref();
  return child.on('newListener', (event) => ['exit', 'close'].includes(event) && child.ref());
}

/**
 * With what it has started, since the command may be a script that runs RV.
 * @param {ChildProcess} child
 */
function stop(child) {
  if (!child.pid) return;
  if (process.platform === 'win32') {
    // Once it has ended, its id may be another program's.
    if (child.exitCode !== null) return;
    const taskkill = path.join(process.env.SystemRoot ?? '', 'System32', 'taskkill.exe');
    spawnSync(taskkill, ['/F', '/T', '/PID', `${child.pid}`], { windowsHide: true });
    child.kill();
    return;
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
async function untilLoaded(connection, signal) {
  const count = () =>
    connection.request('remote-eval', STILL_TO_LOAD, String, { timeout: 0, signal });
  while (Number(await count()) > 0) await pause(POLL_MS, signal);
}

/** @param {LaunchOptions} options */
function readLaunchOptions(options) {
  const settings = readOptions(options);
  if (typeof (options.env ?? {}) !== 'object') throw argumentError('The env must be an object.');
  const env = { ...process.env, ...options.env };
  const { command = findExecutable(env), args = [], timeout = DEFAULT_TIMEOUT_MS } = options;
  const { tag = `steve-parse-${randomBytes(4).toString('hex')}` } = options;
  const isArgument = (/** @type {unknown} */ text) =>
    typeof text === 'string' && !text.includes('\0');
  if (!command || !isArgument(command)) throw argumentError('The command must be a path.');
  if (process.platform === 'win32' && /\.(bat|cmd)$/i.test(command)) {
    throw argumentError(
      `${command} is a batch file, and cmd.exe would interpret the % and & in RV's arguments. ` +
        'Give rv.exe as the command, and the variables that the file sets as `env`.',
    );
  }
  if (!Array.isArray(args) || !args.every(isArgument)) {
    throw argumentError('The args must be an array of strings.');
  }
  if (args.includes('-networkTag')) throw argumentError('Give the tag as `tag`, not in `args`.');
  if (!TAG.test(tag)) throw argumentError(`${JSON.stringify(tag)} cannot be RV's tag.`);
  // Ours come last, so that the command may be a launcher whose arguments end with RV's name.
  const network = ['-network', ...(tag ? ['-networkTag', tag] : [])];
  return { settings: { ...settings, env, tag }, command, args: [...args, ...network], timeout };
}

/** @param {LaunchOptions} options */
async function launchLink(options) {
  const { settings, command, args, timeout } = readLaunchOptions(options);
  const { env, signal, tag } = settings;
  const earlier = findPlayers(env);
  const target = () => portsWithTag(without(findPlayers(env), earlier), tag);

  const failure = new AbortController();
  const abort = () => failure.abort(abortError(/** @type {AbortSignal} */ (signal)));
  const expire = () =>
    failure.abort(steveError('ERR_STEVE_TIMEOUT', `RV was not ready within ${timeout} ms.`));
  const output = new Output();
  const timer = timeout > 0 && timeout <= MAX_TIMEOUT ? setTimeout(expire, timeout) : undefined;
  const stopListening = onAbort(signal, abort);

  /** @type {ChildProcess | undefined} */
  let child;
  /** @type {Connection | undefined} */
  let connection;
  try {
    const link = await linkThrough(settings, async (recorded) => {
      child = start({ command, args, env }, output, (error) => failure.abort(error));
      connection = await openWhenThere(target, { ...recorded, signal: failure.signal }, 0);
      await untilLoaded(connection, failure.signal);
      return connection;
    });
    return { link, process: /** @type {ChildProcess} */ (child) };
  } catch (thrown) {
    if (connection) await pause(EXIT_GRACE_MS, failure.signal).catch(() => {});
    if (child) stop(child);
    await connection?.close();
    const error = /** @type {SteveError} */ (failure.signal.reason ?? thrown);
    error.output = output.last();
    if (error.output) error.message += ` Its last output:\n${error.output}`;
    throw error;
  } finally {
    clearTimeout(timer);
    stopListening();
    output.close();
  }
}

module.exports = { launchLink };
