'use strict';
// The contract of a Jison module, checked on a real one and on this one alike.

const assert = require('node:assert/strict');
const ours = require('steve-parse');
const { generateJisonModule } = require('../../bench/jison');
const { scratchFile } = require('../support/processes');
const { outcome } = require('../support/properties');

const jison = generateJisonModule();

for (const [name, { Parser, main, parse, parser }] of Object.entries({
  Jison: jison,
  'steve-parse': ours,
})) {
  describe(`the Jison contract, on ${name}`, () => {
    it('has a parser and its class', () => {
      assert.ok(parser instanceof Parser);
      assert.equal(parser.Parser, Parser);
      assert.notEqual(new Parser().yy, new Parser().yy);
      assert.deepEqual(new Parser().parse('float[] => float[] {1.0}'), [1]);
    });

    it('parses detached, ignoring further arguments', () => {
      assert.deepEqual(['1', '2'].map(parse), [1, 2]);
    });

    it('reads a file with main', () => {
      assert.deepEqual(main(['name', scratchFile('(1, "é")')]), [1, 'é']);
    });

    it('calls yy.parseError on the parser, and lets it throw', () => {
      const own = new Parser();
      own.yy.parseError = function (message, hash) {
        throw Object.assign(new Error(message), { self: this, token: hash.token });
      };
      assert.throws(
        () => own.parse('[1,]'),
        (error) => error.self === own && error.token === ']',
      );
    });

    it('calls Parser.prototype.parseError otherwise', () => {
      const original = Parser.prototype.parseError;
      Parser.prototype.parseError = () => {
        throw new Error('mine');
      };
      try {
        assert.throws(() => new Parser().parse('[1,]'), { message: 'mine' });
      } finally {
        Parser.prototype.parseError = original;
      }
    });
  });
}

describe('the Jison contract', () => {
  it('has the same messages and hash', () => {
    const texts = ['[1,\n2,\n  @]', '[1, 2 3]', `[${'1234, '.repeat(9)}] and much more text here`];
    texts.push('[1, 2', `[1 "${'long '.repeat(9)}"]`, '{"a" 1}', '["é😀" 2]');
    for (const text of texts) {
      const [expected, actual] = [jison, ours].map(({ parse }) => {
        const { message, hash } = outcome(() => parse(text)).error;
        return [message.replace(/Expecting .*, got/, ''), hash.text, hash.token, hash.line];
      });
      assert.deepEqual(actual, expected);
    }
  });

  it('has the same names for import', async () => {
    const imported = await import('steve-parse');
    for (const name of Object.keys(ours)) assert.equal(imported[name], ours[name], name);
    for (const name of Object.keys(jison)) assert.ok(name in ours, name);
  });

  it('throws the usual error if the hook returns, or calls the default', () => {
    const usual = outcome(() => ours.parse('[1,]'));
    const own = new ours.Parser();
    for (const hook of [() => own.parse('[2]'), ours.Parser.prototype.parseError]) {
      own.yy.parseError = hook;
      assert.deepEqual(
        outcome(() => own.parse('[1,]')),
        usual,
      );
    }
  });

  it('refuses input of another type', () => {
    for (const input of [undefined, null, 1, {}, ['1'], new Uint16Array(1), new ArrayBuffer(1)]) {
      assert.throws(() => ours.parse(input), { name: 'TypeError', code: 'ERR_STEVE_ARGUMENT' });
    }
    assert.throws(() => ours.main(['name']), { code: 'ERR_STEVE_ARGUMENT' });
  });
});
