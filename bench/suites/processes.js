'use strict';
// What can only be measured in a process of its own: start-up, peak memory and the command.

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { toJSON } = require('steve-parse');
const { list, replies, seededRandom } = require('../data');
const { generateJisonSource } = require('../jison');
const { raceOnce } = require('../measure');

const ROOT = path.join(__dirname, '..', '..');
const COMMAND = path.join(ROOT, 'bin', 'steve-parse.js');

function run(program, args, options) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: 'utf8',
    ...options,
  });
  assert.equal(status, 0, stderr);
  return { stdout, stderr };
}

/** A child's peak memory starts from its parent's size, so a small shell goes in between. */
function runNodeApart(args, options) {
  return run('sh', ['-c', '"$@"; exit $?', 'sh', process.execPath, ...args], options);
}

function inNode(work, ...args) {
  const script = `(async () => console.log(JSON.stringify(await (${work})(...${JSON.stringify(args)}))))()`;
  return JSON.parse(runNodeApart(['--expose-gc', '-e', script]).stdout);
}

function writeRepeated(file, [start, piece, end], times) {
  const descriptor = fs.openSync(file, 'w');
  for (const part of [start, ...Array(times).fill(piece), end]) fs.writeSync(descriptor, part);
  fs.closeSync(descriptor);
}

async function* startUp(folder) {
  const jison = path.join(folder, 'jison.js');
  fs.writeFileSync(jison, generateJisonSource());
  const timeSteps = (module, text) => {
    const times = [performance.now()];
    const { parse } = require(module);
    times.push(performance.now());
    parse(text);
    return [times[1] - times[0], performance.now() - times[1]];
  };
  const { text } = replies().find(({ name }) => name === 'sources-20');
  for (const [step, name] of ['require', 'the first call'].entries()) {
    const contender = (module) => () => inNode(timeSteps, module, text)[step];
    const { ours, theirs } = await raceOnce({ ours: contender(ROOT), theirs: contender(jison) }, 9);
    yield { group: 'a fresh process, against Jison', name, value: theirs / ours };
  }

  const contender = (args) => () => void run(process.execPath, args, { input: text });
  const { ours, theirs } = await raceOnce(
    { ours: contender([COMMAND]), theirs: contender(['-e', '']) },
    9,
  );
  yield {
    group: 'the command',
    name: 'one reply, against an empty node process',
    value: theirs / ours,
  };
}

function* lineByLine(folder) {
  if (spawnSync('jq', ['--version']).error) return console.log('  (install jq to time --lines)');
  const reportPeak = path.join(folder, 'peak.js');
  fs.writeFileSync(
    reportPeak,
    "process.on('exit', () => console.error(process.resourceUsage().maxRSS))",
  );
  const [replyFile, jsonFile] = ['replies', 'json'].map((name) => path.join(folder, name));
  const workloads = { '300 MB of replies': [Infinity, 3e8], '50 MB of short replies': [150, 5e7] };

  for (const [name, [longest, size]] of Object.entries(workloads)) {
    const texts = replies()
      .map(({ text }) => text)
      .filter((text) => text.length < longest);
    const copies = Math.ceil(1e6 / texts.join().length);
    const [block, json] = [texts, texts.map((text) => toJSON(text))].map((each) =>
      `${each.join('\n')}\n`.repeat(copies),
    );
    assert.equal(
      run(process.execPath, [COMMAND, '--lines'], { input: block, maxBuffer: 1e8 }).stdout,
      json,
    );
    writeRepeated(replyFile, ['', block, ''], Math.ceil(size / block.length));
    writeRepeated(jsonFile, ['', json, ''], Math.ceil(size / block.length));

    const discard = { stdio: ['ignore', 'ignore', 'pipe'] };
    const start = performance.now();
    const { stderr } = runNodeApart(['-r', reportPeak, COMMAND, '--lines', replyFile], discard);
    const middle = performance.now();
    run('jq', ['-c', '.', jsonFile], discard);
    yield {
      group: 'the command',
      name: `${name}, against jq -c`,
      value: (performance.now() - middle) / (middle - start),
    };
    yield { group: 'the command', name: `${name}, peak memory`, value: stderr / 1024, unit: ' MB' };
  }
}

function* peakMemory(folder) {
  const random = seededRandom();
  const kinds = {
    floats: () => Number((random() * 1000).toPrecision(6)),
    records: (i) => ({ id: i, name: `shot ${random()}`, range: [i, i + 48], done: i % 2 === 0 }),
    strings: () => `/shows/${random()}/${random()}.exr`,
  };
  const measure = async (file, ours) => {
    const { parse } = ours ? require('steve-parse') : JSON;
    const text = require('node:fs').readFileSync(file, 'utf8');
    const settled = async () => {
      for (let i = 0; i < 3; i++) {
        await require('node:timers/promises').setTimeout(100);
        globalThis.gc();
      }
      return process.memoryUsage.rss();
    };
    const { length } = parse(text);
    return {
      length,
      peak: process.resourceUsage().maxRSS,
      after: await settled(),
      kept: text.length,
    };
  };

  const file = path.join(folder, 'large.json');
  const group = 'memory for 100 MB of JSON, as a share of what JSON.parse takes (lower is better)';
  for (const [kind, make] of Object.entries(kinds)) {
    const piece = `${JSON.stringify(list(10_000, make)).slice(1, -1)},`;
    writeRepeated(file, ['[', piece, '0]'], Math.ceil(1e8 / piece.length));
    const [ours, theirs] = [true, false].map((which) => inNode(measure, file, which));
    assert.equal(ours.length, theirs.length);
    yield { group, name: `${kind}, at the peak`, value: ours.peak / theirs.peak };
    yield { group, name: `${kind}, afterwards`, value: ours.after / theirs.after };
  }
}

module.exports = async function* () {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steve-bench-'));
  try {
    yield* startUp(folder);
    yield* lineByLine(folder);
    yield* peakMemory(folder);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
};
