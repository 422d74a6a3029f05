'use strict';
// The steve-parse command: its arguments, and its exit status.

const { Command, CommanderError, InvalidArgumentError, Option } = require('commander');
const { version } = require('../../package.json');
const { EXIT, guardOutput, reportError } = require('./terminal');

const DESCRIPTION = `Drives a running RV ("Steve"), and prints its answers as JSON.

  steve-parse call setFrame 12
  steve-parse call addSource 'shot 12.#.exr'
  steve-parse query 'sources()' | jq
  steve-parse python 'rv.commands.frame() + 1'
  steve-parse watch frame-changed

Without a command, it prints Mu values or JSON from files as JSON.`;

/** @param {string} text */
function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

/**
 * @param {string} text
 * @param {string[][]} earlier
 */
function assignment(text, earlier = []) {
  const match = /^([A-Za-z_]\w*)=(.*)$/s.exec(text);
  if (!match) throw new InvalidArgumentError('Expected NAME=VALUE.');
  return [...earlier, match.slice(1)];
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
function withPlayer(command) {
  return command
    .option('--connect <host:port>', 'where RV is (default: find a running one)')
    .option('--tag <tag>', 'the -networkTag of the RV to find')
    .option('--wait', 'wait for an RV that is not there yet, within --timeout')
    .option('--timeout <ms>', 'for each step, or 0 for none (default: 30000)', wholeNumber);
}

/** @param {Command} command */
function withSteve(command) {
  return withPlayer(command).option('--record <file>', 'append requests and replies to this file');
}

/** @param {Command} command */
function withResult(command) {
  return withSteve(command)
    .option('-p, --pretty', 'indent the JSON')
    .option('-r, --raw', 'print a string as it is, not as JSON')
    .option('--partial', 'accept a result that is not whole');
}

/** @param {Command} command */
function withCode(command) {
  return withResult(command)
    .argument('[code]', 'with none, or with -, standard input')
    .option('--var <name=text>', 'give the code a string, as data', assignment)
    .option('--var-json <name=json>', 'give the code any other value', assignment);
}

/**
 * Modules load when their command runs, so that converting a reply starts quickly.
 * @param {() => (options: any, ...args: any[]) => Promise<void>} load
 */
function action(load) {
  return (/** @type {any[]} */ ...args) =>
    load()(args.at(-1).optsWithGlobals(), ...args.slice(0, -2));
}

/**
 * The keeper's process starts while the modules load, and not after them.
 * @param {Parameters<typeof action>[0]} load
 */
function connectedAction(load) {
  return action(() => {
    const { KeeperClient } = require('../wire/keeper');
    KeeperClient.acquire().then((keeper) => keeper.release());
    return load();
  });
}

/** @param {Command} program */
function addPlayerCommands(program) {
  program.commandsGroup('Driving RV:');
  withResult(program.command('call'))
    .description("call one of RV's commands, or any Mu function")
    .argument('<name>')
    .argument('[args...]', 'read by the signature; arrays and structs are JSON')
    .option('--json', 'read every argument as JSON')
    .action(connectedAction(() => require('./ask').call));
  withCode(program.command('query'))
    .description('print the value of some Mu')
    .action(connectedAction(() => require('./ask').query));
  withCode(program.command('python'))
    .description('run Python in RV, and print its last value')
    .action(connectedAction(() => require('./ask').python));
  withSteve(program.command('watch'))
    .description("print RV's events as they come")
    .argument('<events...>', 'names, or /PATTERN/')
    .option('-n, --count <events>', 'stop after so many, waiting --timeout for each', wholeNumber)
    .option('--reconnect', 'go on when RV restarts')
    .action(connectedAction(() => require('./watch').watch));
  withPlayer(program.command('list'))
    .description('print the running RVs')
    .action(action(() => require('./list').list));
  withSteve(program.command('describe'))
    .description("show a function's signatures and help")
    .argument('<name>')
    .action(connectedAction(() => require('./ask').describe));
  withSteve(program.command('repl'))
    .description('type Mu to RV, and see the values')
    .option('--partial', 'accept results that are not whole')
    .action(connectedAction(() => require('./prompt').repl));
  withSteve(program.command('stubs'))
    .description("print TypeScript declarations of RV's commands")
    .option('--python', 'print Python stubs instead')
    .option('--no-docs', "leave out RV's help text")
    .action(connectedAction(() => require('./stubs').stubs));
}

/** @param {Command} program */
function addTextCommands(program) {
  program.commandsGroup('Reading text:');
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
}

/** @param {Command} program */
function addServers(program) {
  program.commandsGroup('Serving:');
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
      new Option('--replay [file]', 'serve a recording in place of RV').conflicts([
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
    .argument('[program...]', 'after --, a command to run, which finds this as its RV')
    .option('--strict', 'refuse requests that are out of order, and fail unless all were made')
    .option('--continuous', 'let each connection go on where the last one stopped')
    .option('--listen <host:port>', 'port 0 picks one (default: 127.0.0.1:0)')
    .action(action(() => require('./replay').serveRecording));
}

function createProgram() {
  const program = new Command('steve-parse')
    .description(DESCRIPTION)
    .usage('<command> [options] [arguments]\n       steve-parse [options] [files...]')
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Try steve-parse --help.')
    .exitOverride()
    .addHelpText('after', '\nExit status: 0 for success, 1 for a failure, 2 for bad usage.');
  for (const add of [addPlayerCommands, addTextCommands, addServers]) add(program);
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
