'use strict';
// What a system's loader will ask of each released binary. It needs LLVM's tools on the PATH.

const assert = require('node:assert/strict');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { PACKAGE, output } = require('./tarball');

const ENTRY_POINTS = ['napi_register_module_v1', 'node_api_module_get_api_version_v1'];

const binary = (file) => path.join(PACKAGE, 'prebuilds', file);
const llvm = (tool, flags, file) => output(`llvm-${tool}`, [...flags.split(' '), binary(file)]);
const all = (pattern, text) => Array.from(text.matchAll(pattern), (match) => match[1]).sort();
const symbols = (flags, file) => all(/^(.+)$/gm, llvm('nm', `--just-symbol-name ${flags}`, file));

describe('the binaries for Linux', () => {
  for (const [file, machine, libraries] of [
    ['linux-x64/steve-parse.glibc.node', 'X86-64', ['libc.so.6', 'libpthread.so.0']],
    ['linux-arm64/steve-parse.glibc.node', 'AArch64', ['libc.so.6', 'libpthread.so.0']],
    ['linux-x64/steve-parse.musl.node', 'X86-64', ['libc.so']],
  ]) {
    it(`${file} needs only libc, and exports only its entry points`, () => {
      const headers = llvm('readelf', '--file-header --dynamic', file);
      assert.match(headers, new RegExp(`Machine:.*${machine}`));
      assert.deepEqual(all(/NEEDED.*\[(.+)\]/g, headers), libraries);
      assert.deepEqual(symbols('--dynamic --defined-only', file), ENTRY_POINTS);
    });

    it(`${file} asks for nothing newer than glibc 2.28, and for no C++`, () => {
      const imports = symbols('--dynamic --undefined-only', file);
      assert.ok(imports.includes('napi_create_function'));
      for (const symbol of imports) {
        const [name, version] = symbol.split(/@+/);
        assert.doesNotMatch(name, /^_Z|^__gxx|^_Unwind/);
        // A function that glibc 2.28 does not have would be left with no version.
        if (!version && file.includes('glibc')) assert.match(name, /^napi_/);
        if (version) assert.ok(/^GLIBC_2\.(\d+)/.exec(version)?.[1] <= 28, symbol);
      }
    });
  }
});

describe('the binary for Windows', () => {
  const file = 'win32-x64/steve-parse.node';

  it("needs only Windows' own libraries, and no host by name", () => {
    const headers = llvm('readobj', '--file-headers --coff-imports', file);
    assert.match(headers, /IMAGE_FILE_MACHINE_AMD64/);
    const libraries = all(/Import \{\s+Name: (.+)/g, headers);
    const others = libraries.filter((name) => !name.startsWith('api-ms-win-crt-'));
    assert.deepEqual(others, ['KERNEL32.dll']);
  });

  it('exports only its entry points', () => {
    assert.deepEqual(all(/Name: (.+)/g, llvm('readobj', '--coff-exports', file)), ENTRY_POINTS);
  });
});

/** Reads the CodeDirectory of a signature. Its layout is in xnu's cs_blobs.h. */
function readCodeDirectory(signature) {
  assert.equal(signature.readUInt32BE(0), 0xfade0cc0);
  const directory = signature.subarray(signature.readUInt32BE(16));
  assert.equal(directory.readUInt32BE(0), 0xfade0c02);
  assert.equal(directory[37], 2, 'SHA-256');
  const hashes = directory.subarray(directory.readUInt32BE(16));
  return {
    isAdHoc: Boolean(directory.readUInt32BE(12) & 2),
    signedBytes: directory.readUInt32BE(32),
    pageBytes: 2 ** directory[39],
    hashOfPage: (page) => hashes.subarray(32 * page, 32 * (page + 1)),
  };
}

describe('the binaries for macOS', () => {
  const ARM64 = 'darwin-arm64/steve-parse.node';

  for (const [file, cpu] of [
    [ARM64, 'ARM64'],
    ['darwin-x64/steve-parse.node', 'X86_64'],
  ]) {
    it(`${file} is for its processor and macOS 11, and needs only libSystem`, () => {
      const headers = llvm('objdump', '--macho --private-headers', file);
      assert.match(headers, new RegExp(`MH_MAGIC_64 +${cpu} `));
      assert.match(headers, /minos 11\.0\b/);
      const libraries = all(/LC_LOAD_DYLIB\n.*\n +name (\S+)/g, headers);
      assert.deepEqual(libraries, ['/usr/lib/libSystem.B.dylib']);
    });

    it(`${file} exports its entry points, and leaves only Node-API to its host`, () => {
      const exported = all(/^0x\w+ +_(\w+)/gm, llvm('objdump', '--macho --exports-trie', file));
      const isLinkers = (name) => ['__dso_handle', '_mh_dylib_header'].includes(name);
      assert.deepEqual(
        exported.filter((name) => !isLinkers(name)),
        ENTRY_POINTS,
      );
      const fromHost = all(
        /flat-namespace +_(\w+)/g,
        llvm('objdump', '--macho --bind --lazy-bind', file),
      );
      assert.ok(fromHost.includes('napi_create_function'));
      for (const name of fromHost) assert.match(name, /^napi_/);
    });
  }

  it(`${ARM64} has a signature of every page, without which Apple silicon loads nothing`, () => {
    const headers = llvm('objdump', '--macho --private-headers', ARM64);
    const start = Number(/LC_CODE_SIGNATURE\n.*\n +dataoff (\d+)/.exec(headers)[1]);
    const bytes = fs.readFileSync(binary(ARM64));
    const code = bytes.subarray(0, start);
    const { isAdHoc, signedBytes, pageBytes, hashOfPage } = readCodeDirectory(
      bytes.subarray(start),
    );
    assert.ok(isAdHoc);
    assert.equal(signedBytes, code.length);
    for (let page = 0; page * pageBytes < code.length; page++) {
      const content = code.subarray(page * pageBytes, (page + 1) * pageBytes);
      assert.deepEqual(hashOfPage(page), createHash('sha256').update(content).digest());
    }
  });
});
