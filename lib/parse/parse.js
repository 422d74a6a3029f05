'use strict';

const { parser } = require('./jison');

/**
 * Reads through the module's own parser, as Jison does, so that a hook set on it applies here too.
 * @type {typeof import('../../types').parse}
 */
function parse(input, options) {
  return parser.parse(input, options);
}

module.exports = { parse };
