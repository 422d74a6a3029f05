'use strict';
// Finds the text of the value in each kind of reply, or throws the failure that it reports.

const { isUtf8 } = require('node:buffer');
const { steveError } = require('../errors');
const { toValue } = require('../parse/readers');

/** @typedef {{ text: string | Buffer, dialect: 'steve' | 'json' }} ValueText */

/** @param {Buffer} reply */
function refuseEmpty(reply) {
  if (reply.length > 0) return;
  throw steveError(
    'ERR_STEVE_EMPTY',
    'The reply is empty. Steve answers so after some syntax errors, or if nothing handles the event.',
  );
}

/** @param {Buffer} reply */
function replyText(reply) {
  if (!isUtf8(reply)) throw steveError('ERR_STEVE_ENCODING', 'The reply is not UTF-8.');
  return reply.toString();
}

/**
 * @param {Buffer} reply
 * @returns {ValueText}
 */
function evalValue(reply) {
  refuseEmpty(reply);
  return { text: reply, dialect: 'steve' };
}

/** @param {string} printed `exception: "…"` */
function exceptionMessage(printed) {
  return toValue(printed, { dialect: 'steve' }).$values[0];
}

/**
 * The reply is a printed string, laid out as the top of query.mu says.
 * @param {Buffer} reply
 * @returns {ValueText}
 */
function queryValue(reply) {
  refuseEmpty(reply);
  const printed = replyText(reply);
  const content = printed.slice(2, -1).replaceAll('\\"', '"');
  switch (printed.slice(0, 2)) {
    case '"J':
      return { text: content, dialect: 'json' };
    case '"S':
      // The type lets a lone word, the name of a function, be a value.
      return { text: `any => ${content.slice('('.length, -', 0)'.length)}`, dialect: 'steve' };
    case '"E':
      throw steveError('ERR_STEVE_REMOTE', exceptionMessage(content));
    case '"C': {
      const message = exceptionMessage(content);
      const reason =
        message === 'unknown exception' ? 'a name is unknown, or arguments do not fit' : message;
      throw steveError('ERR_STEVE_REMOTE', `Steve could not compile the code: ${reason}.`);
    }
    default:
      if (printed.startsWith('ERROR:')) throw steveError('ERR_STEVE_REMOTE', printed.trimEnd());
      throw steveError('ERR_STEVE_PROTOCOL', 'This application does not run Mu queries. Use eval.');
  }
}

/**
 * Python code whose value is the JSON of an expression, with non-finite floats as toJSON has them.
 * @param {string} expression
 */
function pythonCode(expression) {
  const exact = "j.loads(j.dumps(v), parse_constant=lambda c: {'$float': c})";
  return `(lambda j, v: j.dumps(${exact}))(__import__('json'), eval(${JSON.stringify(expression)}))`;
}

/**
 * @param {Buffer} reply
 * @returns {ValueText}
 */
function pythonValue(reply) {
  refuseEmpty(reply);
  // RV answers an exception with `<class 'NameError'>: …`, which no JSON starts like.
  if (reply[0] !== '<'.charCodeAt(0)) return { text: reply, dialect: 'json' };
  throw steveError('ERR_STEVE_REMOTE', reply.toString().replace(/^<(?:class|type) '(.*?)'>/, '$1'));
}

module.exports = { evalValue, pythonCode, pythonValue, queryValue, replyText };
