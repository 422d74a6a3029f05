'use strict';
// The field names of structs, learned from the running application as their names turn up.

const { tokenize } = require('../parse/readers');

const MAX_KNOWN_TYPES = 10_000;

class FieldNames {
  /** @type {Map<string, Promise<string[] | null>>} */
  #known = new Map();
  #ask;

  /** @param {(type: string) => Promise<string[] | null>} ask gives null for what is no struct */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * The `structs` option for this text of Steve's.
   * @param {string} text
   */
  async structsIn(text) {
    const tokens = tokenize(text, { dialect: 'steve' });
    const types = new Set(tokens.filter((token, i) => tokens[i + 1] === '{' && token !== ']'));
    const entries = await Promise.all(
      [...types].map(async (type) => ({ type, fields: await this.#of(type) })),
    );
    // A class can inherit two fields of one name. It then keeps $values, or one would be lost.
    const named = entries.filter(({ fields }) => fields && new Set(fields).size === fields.length);
    return Object.fromEntries(named.map(({ type, fields }) => [type, fields ?? []]));
  }

  /** @param {string} type */
  #of(type) {
    let fields = this.#known.get(type);
    if (!fields) {
      if (this.#known.size >= MAX_KNOWN_TYPES) this.#known.clear();
      this.#known.set(type, (fields = this.#ask(type)));
      fields.catch(() => this.#known.delete(type));
    }
    return fields;
  }
}

/**
 * A quick test that spares most replies the search.
 * @param {string} text
 */
function mayHoldStructs(text) {
  return /\w \{/.test(text);
}

module.exports = { FieldNames, mayHoldStructs };
