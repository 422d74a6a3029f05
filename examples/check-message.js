'use strict';
// Accepts a message only if it has the right shape. It needs the ajv package.
//
//   echo '{ code:"abc123", children: [{ name:"asb", weight:50 }] }' | node examples/check-message.js

const fs = require('node:fs');
const { Ajv } = require('ajv');
const { parse } = require('steve-parse');

/** @param {Record<string, object>} properties */
function exactly(properties) {
  return {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

const ajv = new Ajv();
const isMessage = ajv.compile(
  exactly({
    code: { type: 'string' },
    children: {
      type: 'array',
      items: exactly({ name: { type: 'string' }, weight: { type: 'number' } }),
    },
  }),
);

try {
  // Given bytes, parse() also refuses what is not UTF-8.
  const message = parse(fs.readFileSync(process.argv[2] ?? 0));
  if (!isMessage(message))
    throw new Error(ajv.errorsText(isMessage.errors, { dataVar: 'message' }));
  console.log(`accepted ${JSON.stringify(message)}`);
} catch (error) {
  console.error(`refused ${JSON.stringify(/** @type {Error} */ (error).message)}`);
  process.exitCode = 1;
}
