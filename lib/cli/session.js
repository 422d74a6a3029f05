'use strict';
// What the commands that talk to RV share: a bridge whose results are JSON, and how failures show.

const { Bridge } = require('../bridge/bridge');
const { JSON_TEXT } = require('../bridge/forms');
const { openLink } = require('../bridge/link');
const { toValue } = require('../parse/readers');
const requests = require('../remote/requests');
const { restoreResult } = require('../remote/values');
const { promised } = require('../wire/request');
const { connectOptions } = require('./steve-flags');
const { EXIT, describeError, log } = require('./terminal');

/** @import { SteveError } from '../../types' */
/** @typedef {Buffer | string} Json */

/**
 * @param {Json} json a result
 * @returns {any}
 */
function valueOf(json) {
  return restoreResult(toValue(json, { dialect: 'json', bigint: true }));
}

/** @param {string | undefined} text */
function logLines(text) {
  if (text) log(text.replace(/\r?\n$/, ''));
}

/** @param {unknown} thrown */
function showFailure(thrown) {
  const { output, exception } = /** @type {SteveError} */ (thrown);
  logLines(output);
  logLines(exception?.traceback);
  process.stderr.write(describeError(thrown));
}

/**
 * What RV or the bridge refuses is no bad usage of the command, whatever its code.
 * @param {unknown} error
 */
function fail(error) {
  showFailure(error);
  process.exitCode = EXIT.FAILURE;
}

/**
 * @param {import('./steve-flags').SteveFlags & { partial?: boolean }} flags
 * @param {(rv: Bridge) => Promise<void>} work
 */
async function withSteve(flags, work) {
  const link = await openLink(connectOptions(flags));
  link.on('lost', () => log('RV has gone. Waiting for it.')).on('back', () => log('RV is back.'));
  const rv = new Bridge(link, JSON_TEXT);
  await work(rv.with({ partial: flags.partial })).catch(fail);
  await rv.close();
}

/**
 * @param {Bridge} rv
 * @param {import('../remote/requests').OpenRequest} request
 * @param {boolean} [partial]
 * @returns {Promise<Json>}
 */
function askAgent(rv, request, partial) {
  return promised((outcome) => rv.start(request, outcome, { partial }));
}

/**
 * Passes on what Python printed. That is no result, so it goes to standard error.
 * @param {Promise<unknown>} captured a request with `capture`
 * @returns {Promise<Json>} the value
 */
async function showingOutput(captured) {
  const [start, between] = ['{"value":', ',"output":'];
  const both = Buffer.from(/** @type {Json} */ (await captured));
  const end = both.lastIndexOf(between);
  logLines(valueOf(both.subarray(end + between.length, -1)));
  return both.subarray(start.length, end);
}

/**
 * @param {Bridge} rv
 * @param {string} name
 * @param {{ help: boolean }} wanted for the help, RV has to load all of its documentation
 * @returns {Promise<import('../../types/bridge').Description>}
 */
async function describeFunction(rv, name, { help }) {
  return valueOf(await askAgent(rv, requests.describe(name) + (help ? '' : ',"help":false')));
}

/**
 * @param {Bridge} rv
 * @param {string} name
 * @returns {Promise<import('../../types/bridge').ModuleDescription>}
 */
async function describeModule(rv, name) {
  return valueOf(await askAgent(rv, requests.describeModule(name)));
}

/**
 * @param {Bridge} rv
 * @param {string} name
 */
async function helpFor(rv, name) {
  const { overloads, help } = await describeFunction(rv, name, { help: true });
  return `${overloads.map(({ signature }) => `${signature}\n`).join('')}${help && `\n${help}\n`}`;
}

module.exports = {
  askAgent,
  describeFunction,
  describeModule,
  fail,
  helpFor,
  showFailure,
  showingOutput,
  valueOf,
  withSteve,
};
