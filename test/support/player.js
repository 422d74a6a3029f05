'use strict';
// Starts the real RV that STEVE_RV names, with a home, a temporary folder and a port of its own.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { connect } = require('steve-parse/bridge');

const START_TIMEOUT_MS = 120_000;

// RV generates these, so no path of this machine gets into a recording.
const CLIPS = [
  'smptebars,start=1001,end=1096,fps=23.976,width=320,height=180.movieproc',
  'solid,red=1,start=1,end=48,fps=24,width=320,height=180.movieproc',
];

function rvExecutable() {
  if (process.env.STEVE_RV) return process.env.STEVE_RV;
  throw new Error('This needs the real player. Set STEVE_RV to an rv executable.');
}

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Gives the variables that keep an RV out of the user's settings and port files. */
function privateEnvironment(folder) {
  const [home, temporary] = ['home', 'tmp'].map((name) => path.join(folder, name));
  for (const each of [home, temporary]) fs.mkdirSync(each, { recursive: true });
  return {
    HOME: home,
    APPDATA: home,
    XDG_CONFIG_HOME: path.join(home, '.config'),
    TMPDIR: temporary,
    TMP: temporary,
    TEMP: temporary,
  };
}

async function isLoaded(port) {
  const rv = await connect({ port, timeout: START_TIMEOUT_MS });
  try {
    return (await rv.eval('loadTotal()')) === 0;
  } finally {
    await rv.close();
  }
}

/** Resolves once the player answers and its clips have loaded. `env` overrides its private one. */
async function startPlayer({ args = CLIPS, tag, port, env } = {}) {
  const executable = rvExecutable();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-rv-'));
  env = { ...privateEnvironment(folder), ...env };
  const network = ['-network', '-networkPort', `${port ?? (await freePort())}`];
  if (tag) network.push('-networkTag', tag);
  const child = spawn(executable, [...network, ...args], { env: { ...process.env, ...env } });

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  child.on('error', (error) => (output += error.message));
  const running = () => child.exitCode === null && child.signalCode === null;
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);

  const player = {
    child,
    env,
    folder,
    running,
    output: () => output,
    async stop() {
      process.off('exit', kill);
      if (running() && kill()) await once(child, 'exit');
      child.stdout.destroy();
      child.stderr.destroy();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };

  // The folder is private, so the file with this tag is the player's, even behind a launcher script.
  const portFiles = path.join(env.TMPDIR, 'tweak_rv_proc');
  const earlier = new Set(fs.existsSync(portFiles) ? fs.readdirSync(portFiles) : []);
  const writtenPort = () => {
    const names = fs.existsSync(portFiles) ? fs.readdirSync(portFiles) : [];
    const name = names.find((each) => !earlier.has(each) && each.endsWith(`_${tag ?? ''}`));
    return name && Number(fs.readFileSync(path.join(portFiles, name), 'utf8'));
  };

  try {
    for (const deadline = Date.now() + START_TIMEOUT_MS; ; await sleep(100)) {
      if (!running() || Date.now() > deadline) throw new Error(`RV did not start:\n${output}`);
      player.port ||= writtenPort();
      if (player.port && (await isLoaded(player.port))) return player;
    }
  } catch (error) {
    await player.stop();
    throw error;
  }
}

module.exports = { CLIPS, freePort, privateEnvironment, rvExecutable, startPlayer };
