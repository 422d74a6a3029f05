'use strict';
// node bench/publish.js RUN.json...
// Writes runs saved by `npm run bench -- --save` into docs/performance.md, and draws the first.

const fs = require('node:fs');
const path = require('node:path');

const DOCS = path.join(__dirname, '..', 'docs');
const TABLE = /(<!-- figures -->\n)[^]*(<!-- end of figures -->)/;
const CHARTED = [
  'parse on replies, against Jison',
  'parse on arrays of numbers',
  'parse on JSON, against JSON.parse',
  'parse on other JSON',
];

const shown = ({ value, unit }) =>
  `${value.toFixed(value >= 20 ? 0 : value >= 5 ? 1 : 2)}${unit ?? '×'}`;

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

const runs = process.argv.slice(2).map((file) => JSON.parse(fs.readFileSync(file, 'utf8')));
const page = path.join(DOCS, 'performance.md');
fs.writeFileSync(
  page,
  fs.readFileSync(page, 'utf8').replace(TABLE, (_, start, end) => start + table(runs) + end),
);
fs.writeFileSync(path.join(DOCS, 'performance.svg'), chart(runs[0]));
