'use strict';
// The work that each way of calling RV is timed on.

const { list } = require('../data');

const SOURCE = 'sourceGroup000000_source';
const PROPERTY = `${SOURCE}.bench.values`;
const FLOATS = list(100_000, (i) => Math.fround(Math.sin(i) * 100));

/** Each is one command, made `repeats` times in turn, or `together` at once. */
const WORK = [
  { name: 'frame()', command: ['frame'], repeats: 1000 },
  { name: 'sourceMediaInfo(…)', command: ['sourceMediaInfo', SOURCE], repeats: 1000 },
  { name: 'renderedImages()', command: ['renderedImages'], repeats: 500 },
  { name: 'nodes()', command: ['nodes'], repeats: 500 },
  { name: 'set 100,000 floats', command: ['setFloatProperty', PROPERTY, FLOATS, true] },
  { name: 'get 100,000 floats', command: ['getFloatProperty', PROPERTY] },
  { name: '1,000 calls at once', command: ['frame'], together: 1000 },
];

function doing({ command, repeats = 1, together }, call) {
  return async () => {
    if (together) await Promise.all(list(together, () => call(...command)));
    else for (let i = 0; i < repeats; i++) await call(...command);
  };
}

module.exports = { PROPERTY, SOURCE, WORK, doing };
