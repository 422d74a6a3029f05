'use strict';
// node bench/prebuild.js UNPACKED_TARBALL [FOLDER_OF_JSON]
// The CPU time that a released binary takes, as a share of that of the local build.

const fs = require('node:fs');
const path = require('node:path');
const { flat, replies } = require('./data');
const { geometricMean } = require('./measure');

const ROUNDS = 25;
const ROUND_MICROSECONDS = 4000;

const [packageFolder, jsonFolder] = process.argv.slice(2);

function load() {
  for (const file of Object.keys(require.cache)) delete require.cache[file];
  return require('steve-parse');
}

const local = load();
process.env.STEVE_PARSE_PREBUILD = path.resolve(packageFolder);
const released = load();

function cpuTime(work, text, calls) {
  const start = process.cpuUsage();
  for (let i = 0; i < calls; i++) work(text);
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

function share(operation, text) {
  let calls = 1;
  const time = (parser) => cpuTime(parser[operation], text, calls);
  while (Math.min(time(local), time(released)) < ROUND_MICROSECONDS) calls *= 2;
  const shares = Array.from({ length: ROUNDS }, () => {
    const [a, b, c, d] = [released, local, local, released].map(time);
    return (a + d) / (b + c);
  });
  return shares.sort((a, b) => a - b)[ROUNDS >> 1];
}

const inputs = { replies: replies().map(({ text }) => flat(text)) };
if (jsonFolder) {
  const names = fs.readdirSync(jsonFolder).filter((name) => name.endsWith('.json'));
  inputs.JSON = names.map((name) => fs.readFileSync(path.join(jsonFolder, name), 'utf8'));
}

for (const [kind, texts] of Object.entries(inputs)) {
  for (const operation of ['parse', 'toJSON', 'validate']) {
    const shares = texts.map((text) => share(operation, text));
    const figures = [geometricMean(shares), Math.min(...shares), Math.max(...shares)];
    const [mean, least, most] = figures.map((figure) => figure.toFixed(2));
    console.log(`${operation} on ${kind}: ${mean} (${least} to ${most})`);
  }
}
