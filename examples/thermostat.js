'use strict';
// A thermostat with a command language of its own, read through tokenize().
//
//   printf 'heat on\ntarget temperature 68\n' | node examples/thermostat.js

const readline = require('node:readline');
const { tokenize } = require('steve-parse');

const state = { heat: false, target: 65 };

/**
 * @param {import('steve-parse').Token[]} tokens
 * @returns {boolean} whether they were a command
 */
function obey(tokens) {
  switch (tokens.map(({ type, text }) => (type === 'NUMBER' ? '<number>' : text)).join(' ')) {
    case 'heat on':
    case 'heat off':
      state.heat = tokens[1].text === 'on';
      return true;
    case 'target temperature <number>': {
      const target = Number(tokens[2].text);
      if (Number.isFinite(target)) state.target = target;
      return Number.isFinite(target);
    }
    default:
      return false;
  }
}

async function main() {
  let lineNumber = 0;
  for await (const line of readline.createInterface({
    input: process.stdin,
    crlfDelay: Infinity,
  })) {
    lineNumber++;
    const tokens = tokenize(line, { positions: true });
    if (tokens.length === 0) continue;
    if (obey(tokens)) {
      console.log(`heat ${state.heat ? 'on' : 'off'}, target ${state.target}`);
    } else {
      console.error(`line ${lineNumber}: bad command ${JSON.stringify(line)}`);
      process.exitCode = 1;
    }
  }
}

main();
