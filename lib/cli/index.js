'use strict';
// The steve-parse command: its arguments, and its exit status.

const { Command, CommanderError, InvalidArgumentError, Option } = require('commander');
const { version } = require('../../package.json');
const { EXIT, guardOutput, reportError } = require('./terminal');

/** @param {string} text */
function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

/** @param {Command} command */
function withFiles(command) {
  return command
    .argument('[files...]', 'with none, or with -, standard input')
    .addOption(
      new Option('--dialect <name>', 'the language (default: auto)').choices([
        'auto',
        'json',
        'steve',
      ]),
    );
}

/** @param {Command} command */
function withParseOptions(command) {
  return withFiles(command)
    .option('-l, --lines', 'read one reply or JSON document from each line')
    .option('-k, --keep-going', 'with --lines, report each bad line and go on')
    .option('--partial', 'accept replies that are not whole')
    .option('--structs <file>', 'JSON with field names: {"Shot": ["name", "fps"]}');
}

/** @param {Command} command */
function withSteve(command) {
  return command
    .option('--connect <host:port>', 'where Steve is (default: find a running RV)')
    .option('--tag <tag>', 'the -networkTag of the RV to find')
    .option('--wait', 'keep trying, within the timeout, until RV is there')
    .option('--timeout <ms>', 'for each request, or 0 for none (default: 30000)', wholeNumber)
    .option('--record <file>', 'append requests and replies to this file');
}

/**
 * Modules load when their command runs, so that converting a reply starts quickly.
 * @param {() => (options: any, ...args: any[]) => Promise<void>} load
 */
function action(load) {
  return (/** @type {any[]} */ ...args) =>
    load()(args.at(-1).optsWithGlobals(), ...args.slice(0, -2));
}

function createProgram() {
  const program = new Command('steve-parse')
    .description("Prints replies from Steve (RV's Mu values), or JSON, as JSON.")
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Try steve-parse --help.')
    .exitOverride()
    .addHelpText(
      'after',
      `
Examples:
  rvpush mu-eval-return 'sources()' | steve-parse | jq
  steve-parse --lines --dialect steve replies.txt
  steve-parse broker --connect 127.0.0.1:45124 --listen 127.0.0.1:45140

Exit status: 0 for success, 1 for bad input or a failure, 2 for bad usage.`,
    );

  withParseOptions(program)
    .option('-p, --pretty', 'indent the JSON')
    .action(action(() => require('./convert').convert));
  withParseOptions(program.command('check'))
    .description('report errors, and print nothing else')
    .action(action(() => require('./convert').check));
  withFiles(program.command('format'))
    .description('re-indent text, broken or not')
    .option('--indent <spaces>', 'for each level (default: 2)', wholeNumber)
    .action(action(() => require('./convert').reformat));
  withFiles(program.command('tokens'))
    .description('print the tokens as a JSON array')
    .option('--positions', 'give each token its type, line, column and offset')
    .action(action(() => require('./convert').listTokens));

  withSteve(program.command('repl'))
    .description('type Mu to a running Steve, and see the values')
    .action(action(() => require('./repl').repl));
  withSteve(program.command('broker'))
    .description('let many JSON-RPC clients drive one Steve')
    .option('--listen <host:port|socket>', 'port 0 picks one (default: 127.0.0.1:45140)')
    .option('--token-file <file>', 'the token that clients need (default: $STEVE_PARSE_TOKEN)')
    .option('--connections <count>', 'the most to open to Steve (default: 8)', wholeNumber)
    .option('--private', 'for a parent process: pick a port, and end when standard input does')
    .addOption(new Option('--launch', 'start an RV, and print its pid too').conflicts('connect'))
    .option('--rv <command>', 'the executable to launch')
    .argument('[args...]', 'after --, media and options for the RV to launch')
    .addOption(
      new Option('--replay <file>', 'serve a recording in place of RV').conflicts([
        'connect',
        'tag',
        'launch',
      ]),
    )
    .option('--strict', "refuse requests that are out of the recording's order")
    .action(action(() => require('./serve').broker));
  program
    .command('replay')
    .description('stand in for Steve, answering from a recording')
    .argument('<file>', 'made with --record')
    .option('--listen <host:port>', 'port 0 picks one (default: 127.0.0.1:0)')
    .action(action(() => require('./serve').serveRecording));
  return program;
}

/** @param {string[]} argv */
async function main(argv) {
  guardOutput();
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.BAD_USAGE;
    else reportError(error);
  }
}

module.exports = { main };
