'use strict';
// One test for each line of fixtures/forms.jsonl. A newly found form is one more line there.

const assert = require('node:assert/strict');
const { format, parse, toJSON, validate } = require('steve-parse');
const { readFixtures } = require('../support/fixtures');

function checkForm({ type, text, value, error }) {
  const readings = [[text, { dialect: 'steve' }]];
  if (type) readings.push([`${type} => ${text}`]);
  for (const [reply, options] of readings) {
    for (const input of [reply, Buffer.from(reply), format(reply, options)]) {
      assert.equal(validate(input, options)?.code, error);
      if (error) assert.throws(() => toJSON(input, options), { code: error });
      else assert.deepEqual(parse(input, options), value);
    }
  }
}

describe('response forms', () => {
  for (const fixture of readFixtures('forms')) {
    it(fixture.derived ? `${fixture.form} (derived)` : fixture.form, () => checkForm(fixture));
  }

  it('600 generated replies', () => {
    const fixtures = readFixtures('generated');
    assert.equal(fixtures.length, 600);
    fixtures.forEach(checkForm);
  });
});

// Beside each text is the value that the player's own Python gave for the same call.
describe('response forms of the real player', () => {
  // The player drew a frame between the two calls.
  const CHANGING_FIELDS = ['serialNumber', 'textureID'];
  const PRINTED_ELEMENTS = 82;

  function assertAsPrinted(value, python) {
    if (typeof python === 'number') {
      // The recording has lost the sign of -0.
      assert.equal(value + 0, Number.isInteger(python) ? python : Number(python.toPrecision(6)));
    } else if (typeof python === 'string') {
      // The printer writes a backslash and an n as it writes a line break.
      assert.equal(value, python.replaceAll('\\n', '\n'));
    } else if (Array.isArray(python)) {
      assert.equal(value.length, python.length);
      python.forEach((item, i) => assertAsPrinted(value[i], item));
    } else if (typeof python === 'object' && python !== null) {
      assert.equal(value.$values.length, Object.keys(python).length);
      Object.entries(python).forEach(([field, item], i) => {
        if (!CHANGING_FIELDS.includes(field)) assertAsPrinted(value.$values[i], item);
      });
    } else {
      assert.equal(value, python);
    }
  }

  for (const { code, type, text, python } of readFixtures('player-replies')) {
    it(`${type} from ${code}`, () => {
      const partial = text.includes('...truncated...');
      if (partial) checkForm({ type, text, error: 'ERR_STEVE_INCOMPLETE' });
      const value = parse(text, { dialect: 'steve', partial });
      assertAsPrinted(value, partial ? python.slice(0, PRINTED_ELEMENTS) : python);
      if (!partial) checkForm({ type, text, value });
    });
  }
});
