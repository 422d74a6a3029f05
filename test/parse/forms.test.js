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
