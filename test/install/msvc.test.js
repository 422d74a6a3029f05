'use strict';
// The project that node-gyp writes for Visual Studio, which it can do on any system.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT, run, scratchFolder } = require('../support/processes');

const NODE_GYP = path.dirname(require.resolve('node-gyp/package.json'));
// As `node-gyp configure` sets them on Windows.
const VARIABLES = {
  OS: 'win',
  library: 'shared_library',
  node_engine: 'v8',
  node_gyp_dir: 'node-gyp',
  node_lib_file: 'node.lib',
  node_root_dir: 'node',
  standalone_static_library: 1,
};

async function projectFor(node) {
  const cwd = scratchFolder();
  fs.copyFileSync(path.join(ROOT, 'binding.gyp'), path.join(cwd, 'binding.gyp'));
  const sdk = {
    target_defaults: {
      configurations: { Release: { msvs_windows_target_platform_version: '10.0' } },
    },
  };
  fs.writeFileSync(path.join(cwd, 'sdk.gypi'), JSON.stringify(sdk));
  const headers = path.join(node, '../../include/node');
  const includes = [`${headers}/config.gypi`, `${NODE_GYP}/addon.gypi`, `${headers}/common.gypi`];
  const args = [
    ...['-B', `${NODE_GYP}/gyp/gyp_main.py`, 'binding.gyp', '--format=msvs', '--depth=.'],
    '-Isdk.gypi',
    ...includes.map((file) => `-I${file}`),
    ...Object.entries(VARIABLES).map(([name, value]) => `-D${name}=${value}`),
  ];
  const env = {
    GYP_MSVS_VERSION: '2022',
    GYP_MSVS_OVERRIDE_PATH: cwd,
    LC_ALL: 'en_US.cp1252', // gyp's writer fails in a UTF-8 locale
    NODE_PATH: path.join(ROOT, 'node_modules'),
  };
  const { status, stderr } = await run('python3', args, { cwd, env });
  assert.equal(status, 0, stderr);
  return fs.readFileSync(path.join(cwd, 'steve_parse.vcxproj'), 'utf8');
}

describe('building with MSVC', () => {
  // Node's own -std:c++NN is given to every file. Beside /std:c11 it is the error D8016.
  for (const node of [process.execPath, process.env.OTHER_NODE].filter(Boolean)) {
    it(`gives each language only its own standard, with the headers of ${node}`, async () => {
      const project = await projectFor(node);
      assert.doesNotMatch(project, /[-/]std:/);
      assert.match(project, /<LanguageStandard>stdcpp17</);
      assert.match(project, /<LanguageStandard_C>stdc11</);
    });
  }
});
