'use strict';
// V8 ends the process when its heap is full. Each case runs with this Node's own young generation.

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { Worker } = require('node:worker_threads');
const { ROOT, inFreshProcess, runNode } = require('../support/processes');

/** For each [piece, count, last], the length of that array, or the code of the error. */
function tryArrays(read, arrays) {
  return arrays.map(([piece, count, last = '0']) => {
    const items = Buffer.alloc(Buffer.byteLength(`${piece},`) * count, `${piece},`);
    try {
      return read(Buffer.concat([Buffer.from('['), items, Buffer.from(`${last}]`)])).length - 1;
    } catch (error) {
      return error.code;
    }
  });
}

const source = (arrays, name = 'parse') =>
  `(${tryArrays})(require(${JSON.stringify(ROOT)}).${name}, ${JSON.stringify(arrays)})`;
const in200MB = (...args) =>
  inFreshProcess(`() => ${source(...args)}`, ['--max-old-space-size=200']);

const REFUSED = 'ERR_STEVE_MEMORY';
const string = (length, letter = 'x') => `"${letter.repeat(length)}"`;

describe("JavaScript's heap", function () {
  this.timeout(240_000);

  const tooLarge = {
    'strings of 1.5 KB': [string(1500), 200_000],
    'short strings': [string(40), 6e6],
    'strings that are not ASCII': [string(100, 'я'), 1e6],
    'floats, and then null': ['0.5', 11e6, 'null'],
    floats: ['0.5', 3e7],
    'empty arrays': ['[]', 2e7],
    records: ['{"a":"x","b":[1.5,2]}', 6e6],
  };
  for (const [name, array] of Object.entries(tooLarge)) {
    it(`is not filled by ${name}, and the next text that fits is read`, async () => {
      assert.deepEqual(await in200MB([array, [string(1500), 70_000]]), [REFUSED, 70_000]);
    });
  }

  it('is not filled by one string, whether a value or a result', async () => {
    const work = ({ parse, toJSON, format }) => {
      const text = Buffer.alloc(3e8, 'x')
        .fill('"', 0, 1)
        .fill('"', 3e8 - 1);
      return [parse, toJSON, format].map((read) => {
        try {
          return read(text).length;
        } catch (error) {
          return error.code;
        }
      });
    };
    const results = await inFreshProcess(work, ['--max-old-space-size=200']);
    assert.deepEqual(results, [REFUSED, REFUSED, REFUSED]);
  });

  it('is not filled by the members of one object', async () => {
    const work = ({ parse }) => {
      const members = Array.from({ length: 400 }, (_, i) =>
        Buffer.from(Array.from({ length: 10_000 }, (_, j) => `"k${i}.${j}":1,`).join('')),
      );
      try {
        return typeof parse(Buffer.concat([Buffer.from('{'), ...members, Buffer.from('"":0}')]));
      } catch (error) {
        return error.code;
      }
    };
    assert.equal(await inFreshProcess(work, ['--max-old-space-size=200']), REFUSED);
  });

  it('takes what fits, however much garbage it holds', async () => {
    const fitting = [
      [string(1500), 80_000],
      ['0.5', 7e6],
      ['0.5', 3e6, 'null'],
    ];
    const counts = fitting.map(([, count]) => count);
    assert.deepEqual(await in200MB([...fitting, ...fitting]), [...counts, ...counts]);
  });

  it('is known from NODE_OPTIONS too', async () => {
    const script = `console.log(...${source([
      [string(1500), 100_000],
      [string(1500), 20_000],
    ])})`;
    const env = { NODE_OPTIONS: '--max_old_space_size=64' };
    assert.equal((await runNode(['-e', script], { env })).stdout, `${REFUSED} 20000\n`);
  });

  for (const young of [undefined, 2, 20]) {
    it(`is known in a small worker, with a young generation of ${young ?? 'default'} MB`, async () => {
      const arrays = [
        [string(1500), 40_000],
        ['[1]', 2e6],
        [string(1500), 10_000],
      ];
      const worker = new Worker(
        `require('node:worker_threads').parentPort.postMessage(${source(arrays)})`,
        {
          eval: true,
          resourceLimits: { maxOldGenerationSizeMb: 32, maxYoungGenerationSizeMb: young },
        },
      );
      assert.deepEqual(await once(worker, 'message'), [[REFUSED, REFUSED, 10_000]]);
    });
  }
});
