'use strict';
// The Steve that a scenario or an example talks to: its recording under `npm test`, the real player
// under `npm run test:rv`, and the real player with a recorder in front under `npm run record`.

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { stringify } = require('steve-parse');
const { connect, replay } = require('steve-parse/bridge');
const { CLIPS, startPlayer } = require('./player');
const { recordingProxy } = require('./recording-proxy');

const RECORDINGS = path.join(__dirname, '..', 'fixtures', 'recordings');
const RECORDED_VERSION = path.join(RECORDINGS, 'remote-version.txt');

/** Set by the files in test/rv/setup. */
const target = { live: false, recording: false };

let sharedPlayer;

/** A player that suites share, showing CLIPS as if it had just started. */
async function freshSession() {
  if (!sharedPlayer?.running()) return (sharedPlayer = await startPlayer());
  const rv = await connect({ port: sharedPlayer.port });
  await rv.eval(`stop(); clearSession(); for_each (clip; ${stringify(CLIPS)})
    addSourceVerbose(string[] {clip}); setViewNode("defaultSequence"); setFrame(frameStart())`);
  await rv.close();
  return sharedPlayer;
}

const stopSharedPlayer = () => sharedPlayer?.stop();

async function serve(file) {
  if (!target.live) return replay(file);
  const player = await freshSession();
  return target.recording ? recordingProxy(player, file) : { port: player.port, close() {} };
}

/**
 * `name` is that of a file in RECORDINGS, or a whole path. With `env`, a process finds this Steve
 * by its port file.
 */
async function openSteve(name) {
  const server = await serve(path.isAbsolute(name) ? name : path.join(RECORDINGS, `${name}.jsonl`));
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-'));
  fs.mkdirSync(path.join(folder, 'tweak_rv_proc'));
  fs.writeFileSync(path.join(folder, 'tweak_rv_proc', `${process.pid}_`), `${server.port}\n`);
  return {
    port: server.port,
    env: { TMPDIR: folder, TMP: folder, TEMP: folder },
    async close() {
      await server.close();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A suite whose tests share one recording, in order, and one bridge, which each is given. */
function scenario(name, tests) {
  describe(`scenario: ${name}`, () => {
    let steve;
    let rv;
    before(async () => {
      steve = await openSteve(name.replaceAll(/\W+/g, '-'));
      rv = await connect({ port: steve.port });
    });
    after(async () => {
      await rv?.close();
      await steve?.close();
    });
    for (const [title, test] of Object.entries(tests)) it(title, () => test(rv, steve));
  });
}

module.exports = { RECORDED_VERSION, freshSession, openSteve, scenario, stopSharedPlayer, target };
