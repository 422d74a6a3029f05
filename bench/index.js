'use strict';
// npm run bench -- [FOLDER_OF_JSON] [--only SUITE,...] [--save FILE]
// Every figure is a ratio of two things timed in this run. Above 1, steve-parse is ahead.

const fs = require('node:fs');
const os = require('node:os');
const { parseArgs } = require('node:util');
const { generateJisonModule } = require('./jison');
const { warmUp } = require('./warm-up');

const SUITES = [
  'replies',
  'player',
  'numbers',
  'json',
  'kinds',
  'text',
  'scaling',
  'processes',
  'network',
];
if (process.env.STEVE_RV) SUITES.push('rv');

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' }, save: { type: 'string' } },
  });
  const machine = `${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${os.type()} ${os.arch()}`;
  console.log(`Node ${process.version} on ${machine}`);

  const jison = generateJisonModule();
  warmUp(jison);

  const rows = [];
  for (const suite of values.only?.split(',') ?? SUITES) {
    if (!SUITES.includes(suite)) throw new Error(`The suites are ${SUITES.join(', ')}.`);
    for await (const row of require(`./suites/${suite}`)({ jison, jsonFolder: positionals[0] })) {
      if (row.group !== rows.at(-1)?.group) console.log(`\n${row.group}`);
      console.log(`  ${row.name.padEnd(44)}${row.value.toFixed(2).padStart(9)}${row.unit ?? 'x'}`);
      rows.push(row);
    }
  }
  if (values.save)
    fs.writeFileSync(values.save, JSON.stringify({ node: process.version, machine, rows }));
}

main();
