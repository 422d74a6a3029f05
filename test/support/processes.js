'use strict';

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const readline = require('node:readline');
const { text } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');

const ROOT = path.join(__dirname, '..', '..');
const COMMAND = path.join(ROOT, 'bin', 'steve-parse.js');

// AddressSanitizer holds on to freed memory and needs a vast address space.
const SANITIZED = /asan/.test(process.env.LD_PRELOAD ?? '');

const WINDOWS = process.platform === 'win32';

/** For a test of what Windows does not have: signals to send, file modes, `sh` and the like. */
const itOnPosix = (...args) => (WINDOWS ? it.skip : it)(...args);

const cleanUps = [];

afterEach(async () => {
  while (cleanUps.length) await cleanUps.pop()();
});

/** Runs after the current test, in reverse order. */
function afterTest(cleanUp) {
  cleanUps.push(cleanUp);
}

function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-'));
  // Windows removes nothing that a process still has open.
  afterTest(() => fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

function scratchFile(content, name = 'file') {
  const file = path.join(scratchFolder(), name);
  fs.writeFileSync(file, content);
  return file;
}

function start(program, args, { env, cwd = ROOT } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  child.stdin.on('error', () => {});
  afterTest(() => child.kill('SIGKILL'));
  return child;
}

async function run(program, args, { input = '', ...options } = {}) {
  const child = start(program, args, options);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  // Python ends its lines as the system does.
  const isCrlf = WINDOWS && program !== process.execPath;
  return { stdout: isCrlf ? stdout.replaceAll('\r\n', '\n') : stdout, stderr, status };
}

const runNode = (args, options) => run(process.execPath, args, options);
const runCommand = (args, options) => runNode([COMMAND, ...args], options);

/** Runs a function's source in a new process, and gives what it returns, by way of JSON. */
async function inFreshProcess(work, flags = []) {
  const script = `Promise.resolve((${work})(require('steve-parse'))).then((v) => console.log(JSON.stringify(v)))`;
  const { stdout, stderr, status } = await runNode([...flags, '-e', script]);
  if (status !== 0) throw new Error(`The process ended with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Starts a command that listens, and gives it with the address that it printed. */
async function startCommand(args, options) {
  const child = start(process.execPath, [COMMAND, ...args], options);
  const lines = readline.createInterface({ input: child.stdout });
  const [address] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  if (address === undefined) throw new Error(`The command ended: ${await text(child.stderr)}`);
  return { child, address };
}

async function until(condition) {
  for (const deadline = Date.now() + 15_000; !(await condition()); await sleep(5)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
  }
}

module.exports = {
  COMMAND,
  ROOT,
  SANITIZED,
  WINDOWS,
  afterTest,
  inFreshProcess,
  itOnPosix,
  run,
  runCommand,
  runNode,
  scratchFile,
  scratchFolder,
  start,
  startCommand,
  until,
};
