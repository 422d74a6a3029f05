'use strict';
// A prompt for a running Steve.

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const readline = require('node:readline');
const { inspect } = require('node:util');
const { connect } = require('../bridge');
const { argumentError } = require('../errors');
const { connectOptions } = require('./steve-flags');
const { describeError, hasColour, log, reportError } = require('./terminal');

/** @import { Bridge } from '../../types/bridge' */

const HISTORY_FILE = path.join(os.homedir(), '.steve_parse_history');
const HISTORY_LINES = 1000;

const HELP = `CODE                run Mu, and show the value as Steve prints it
.query EXPRESSION   show the whole value, with every digit and field name
.python EXPRESSION  show the value of a Python expression
.subscribe EVENT    show these events as they come
.exit               leave, as Ctrl+D does`;

/** @param {unknown} value */
function show(value) {
  const unlimited = { depth: null, maxArrayLength: null, maxStringLength: null };
  console.log(inspect(value, { ...unlimited, colors: hasColour(process.stdout) }));
}

/** @type {Record<string, (bridge: Bridge, text: string) => Promise<unknown>>} */
const COMMANDS = {
  '.query': (bridge, expression) => bridge.query(expression).then(show),
  '.python': (bridge, expression) => bridge.python(expression).then(show),
  '.subscribe': (bridge, event) => bridge.subscribe(event, (content) => show({ event, content })),
  '.help': async () => console.log(HELP),
};

/**
 * @param {Bridge} bridge
 * @param {string} line
 */
async function runLine(bridge, line) {
  const command = /^\.[a-z]+/.exec(line)?.[0];
  if (!command) return show(await bridge.eval(line));
  if (!COMMANDS[command]) throw argumentError(`There is no ${command}. Try .help.`);
  await COMMANDS[command](bridge, line.slice(command.length).trim());
}

// History is a convenience, so a home folder that cannot be read or written does not stop the prompt.
function loadHistory() {
  try {
    return fs.readFileSync(HISTORY_FILE, 'utf8').split('\n').filter(Boolean).reverse();
  } catch {
    return [];
  }
}

/** @param {string[]} history newest first */
function saveHistory(history) {
  try {
    fs.writeFileSync(HISTORY_FILE, `${history.toReversed().join('\n')}\n`, { mode: 0o600 });
  } catch {
    // As above.
  }
}

/** @param {import('./steve-flags').SteveFlags} flags */
async function repl(flags) {
  const bridge = await connect(connectOptions(flags));
  const interactive = Boolean(process.stdin.isTTY);
  const prompt = readline.createInterface({
    input: process.stdin,
    output: interactive ? process.stdout : undefined,
    prompt: 'steve> ',
    history: interactive ? loadHistory() : [],
    historySize: HISTORY_LINES,
  });
  let open = true;
  prompt.on('close', () => (open = false)).on('history', saveHistory);
  // Ctrl+C also has to end a request that hangs.
  prompt.on('SIGINT', () => bridge.close());
  bridge.closed.then((reason) => {
    if (reason) reportError(reason);
    prompt.close();
  });

  if (interactive) log('Connected. Type Mu, or .help.');
  prompt.prompt();
  for await (const text of prompt) {
    const line = text.trim();
    if (line === '.exit') break;
    try {
      if (line) await runLine(bridge, line);
    } catch (error) {
      // At a terminal, a mistake is not the session's failure.
      if (interactive) process.stderr.write(describeError(error));
      else reportError(error);
    }
    if (open) prompt.prompt();
  }
  await bridge.close();
}

module.exports = { repl };
