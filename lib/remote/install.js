'use strict';
// The request that installs the agent in RV, and the agent's version.

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

const AGENT = path.join(__dirname, 'agent');

/** @param {string[]} parts */
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

const names = fs.readdirSync(AGENT).filter((name) => /\.(py|mu)$/.test(name));
// JSON's strings and objects are Python's too.
const files = JSON.stringify(Object.fromEntries(names.sort().map((n) => [n, read(AGENT, n)])));
const loader = JSON.stringify(read(__dirname, 'loader.py'));

/** A running RV cannot replace Mu code, so each version has names of its own, and they coexist. */
const VERSION = createHash('sha256').update(loader).update(files).digest('hex').slice(0, 8);

const INSTALL_START = '(lambda steve_parse: ';

/** For `remote-pyeval`. */
const INSTALL_CODE = `${INSTALL_START}exec(${loader}, steve_parse) or steve_parse["install"]("steve_parse_${VERSION}", ${files}))({})`;

module.exports = {
  /** The event that the agent answers. */
  AGENT_EVENT: `steve-parse-${VERSION}`,
  INSTALLED: 'installed',
  INSTALL_CODE,
  VERSION,
  /** These two know any version's. */
  isAgentEvent: (/** @type {string} */ event) => /^steve-parse-[0-9a-f]{8}$/.test(event),
  isInstallCode: (/** @type {string} */ code) => code.startsWith(INSTALL_START),
};
