'use strict';
// node bench/publish.js RUN.json...
// Writes runs saved by `npm run bench -- --save` into docs/performance.md. The first run also gives
// the chart and the README's headline figures.

const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..');
const FIGURES = /(<!-- figures -->\n)[^]*(<!-- end of figures -->)/;
const CHARTED = [
  'parse on replies, against Jison',
  'parse on arrays of numbers',
  'parse on JSON, against JSON.parse',
  'parse on other JSON',
];

// Each {…} stands for the geometric mean of the group whose title starts so.
const HEADLINES = [
  "Steve's replies: **{parse on replies, against Jison}** a Jison parser, and " +
    '**{toJSON on replies, against Jison}** when the result is JSON text.',
  "Replies of the real player, down to the shortest: **{parse on the real player's replies}** Jison.",
  'Arrays of numbers: **{parse on arrays of numbers}** `JSON.parse` on equal data.',
  'JSON files: **{parse on JSON, against JSON.parse}** `JSON.parse`, and ' +
    '{validate on JSON bytes} to validate only.',
  'Calls into RV: **{call, against hand-written Python}** hand-written `remote-pyeval`.',
];

const shown = ({ value, unit }) =>
  `${value.toFixed(unit || value >= 20 ? 0 : value >= 5 ? 1 : 2)}${unit ?? '×'}`;

function table(runs) {
  const line = (cells) => `| ${cells.join(' | ')} |\n`;
  let text = `Measured on ${runs[0].machine}.\n\n`;
  text +=
    line(['', ...runs.map(({ node }) => `Node ${node.slice(1)}`)]) +
    line(['---', ...runs.map(() => '--:')]);
  runs[0].rows.forEach(({ group, name }, i, rows) => {
    if (group !== rows[i - 1]?.group) text += line([`**${group}**`, ...runs.map(() => '')]);
    const same = (run) => run.rows.find((row) => row.group === group && row.name === name);
    text += line([name, ...runs.map((run) => (same(run) ? shown(same(run)) : ''))]);
  });
  return text;
}

/** Bars on a logarithmic scale, which go left from the line where steve-parse is behind. */
function chart({ node, rows }) {
  const [even, perDoubling, rowHeight] = [330, 50, 18];
  const parts = [];
  let y = 10;
  for (const title of CHARTED) {
    const members = rows.filter(({ group }) => group.startsWith(title));
    if (members.length === 0) continue;
    parts.push(
      `<text x="10" y="${(y += 26)}" font-weight="bold">${members[0].group} (Node ${node.slice(1)})</text>`,
    );
    parts.push(`<path d="M${even} ${y + 4}v${members.length * rowHeight + 2}" stroke="#555"/>`);
    for (const row of members) {
      y += rowHeight;
      const end = Math.round(even + Math.log2(row.value) * perDoubling);
      parts.push(
        `<text x="200" y="${y}" text-anchor="end">${row.name}</text>`,
        `<path d="M${even} ${y - 4}H${end}" stroke="${row.value < 1 ? '#d9822b' : '#2b6cb0'}" stroke-width="12"/>`,
        `<text x="${Math.max(end, even) + 6}" y="${y}">${shown(row)}</text>`,
      );
    }
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="780" height="${y + 20}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>\n${parts.join('\n')}\n</svg>\n`;
}

/** A headline is left out if the run lacks one of its groups. */
function headlines({ node, rows }) {
  const mean = (title) =>
    rows.find(({ group, name }) => group.startsWith(title) && name === 'geometric mean');
  const titles = /{(.+?)}/g;
  const lines = HEADLINES.filter((line) =>
    [...line.matchAll(titles)].every(([, title]) => mean(title)),
  ).map((line) => `- ${line.replace(titles, (_, title) => shown(mean(title)))}\n`);
  const source = 'geometric means from one run of [the benchmark](docs/performance.md)';
  return `On Node ${parseInt(node.slice(1))}, as ${source}:\n\n${lines.join('')}`;
}

function replaceFigures(name, figures) {
  const file = path.join(ROOT, name);
  const page = fs.readFileSync(file, 'utf8');
  if (!FIGURES.test(page)) throw new Error(`${name} has lost the marks around its figures.`);
  fs.writeFileSync(
    file,
    page.replace(FIGURES, (_, start, end) => start + figures + end),
  );
}

const runs = process.argv.slice(2).map((file) => JSON.parse(fs.readFileSync(file, 'utf8')));
replaceFigures('README.md', headlines(runs[0]));
replaceFigures('docs/performance.md', table(runs));
fs.writeFileSync(path.join(ROOT, 'docs', 'performance.svg'), chart(runs[0]));
