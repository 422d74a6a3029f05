'use strict';
// Turns the given export of llvm-cov into docs/coverage.md, and lists the branches never taken.

const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..', '..');
const FOLDERS = ['src/core', 'src/node'];

/** Whether each way out of each condition was taken, in any copy that the compiler made of it. */
function readBranches(file) {
  const taken = new Map();
  for (const { filenames, branches } of JSON.parse(fs.readFileSync(file, 'utf8')).data[0]
    .functions) {
    for (const [line, column, endLine, endColumn, whenTrue, whenFalse, fileIndex] of branches) {
      const place = `${path.relative(ROOT, filenames[fileIndex])}:${line}:${column}-${endLine}:${endColumn}`;
      for (const [branch, count] of [
        [`${place} true`, whenTrue],
        [`${place} false`, whenFalse],
      ]) {
        taken.set(branch, taken.get(branch) || count > 0);
      }
    }
  }
  return [...taken].filter(([branch]) => FOLDERS.some((folder) => branch.startsWith(folder)));
}

function row(name, branches) {
  const taken = branches.filter(([, wasTaken]) => wasTaken).length;
  const share = Math.floor((1000 * taken) / branches.length) / 10;
  return `| ${name} | ${branches.length} | ${taken} | ${share.toFixed(1)}% |`;
}

const branches = readBranches(process.argv[2]);
const inFolder = (folder) => branches.filter(([branch]) => branch.startsWith(folder));
const table = [
  '| Code | Branches | Taken | Coverage |',
  '|---|--:|--:|--:|',
  ...FOLDERS.map((folder) => row(`\`${folder}\``, inFolder(folder))),
  row('Both', branches),
].join('\n');

fs.writeFileSync(
  path.join(ROOT, 'docs', 'coverage.md'),
  `# Coverage of the C

${table}

\`make -C test/core coverage\` writes this page, and lists each branch that was not taken. It needs clang and
llvm-cov. It runs the core's own tests, and the mocha tests in \`test/parse\` and \`test/mu\`, but no fuzzer.

A condition has two branches. One in an inline function or a macro counts once, and a branch is taken if any
copy took it. Left out are \`src/generated\`, the C++ of \`addon.cc\`, and code for processors other than ${process.arch}.
`,
);
const missed = branches.filter(([, wasTaken]) => !wasTaken).map(([branch]) => branch);
console.log(
  `${missed.sort(Intl.Collator('en', { numeric: true }).compare).join('\n')}\n\n${table}`,
);
