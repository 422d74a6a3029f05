'use strict';

const NEWLINE = 0x0a;
const NO_BYTES = Buffer.alloc(0);

/** What a client has sent and the broker has not yet acted on. */
class LineBuffer {
  /** @type {Buffer} */
  #bytes = NO_BYTES;
  #start = 0;
  #end = 0;
  #searched = 0;

  get length() {
    return this.#end - this.#start;
  }

  /** @param {Buffer} chunk */
  push(chunk) {
    if (this.length === 0) {
      [this.#bytes, this.#start, this.#searched, this.#end] = [chunk, 0, 0, chunk.length];
      return;
    }
    if (this.#end + chunk.length > this.#bytes.length) {
      const grown = Buffer.allocUnsafe(2 * this.length + chunk.length);
      this.#end = this.#bytes.copy(grown, 0, this.#start, this.#end);
      this.#searched -= this.#start;
      this.#start = 0;
      this.#bytes = grown;
    }
    this.#end += chunk.copy(this.#bytes, this.#end);
  }

  /** The next whole line without its newline, or null. */
  nextLine() {
    const bytes = this.#bytes;
    let newline = this.#searched;
    // Lines are short, and for those a loop is quicker than calling indexOf.
    while (newline < this.#end && bytes[newline] !== NEWLINE) newline++;
    if (newline === this.#end) {
      this.#searched = newline;
      if (this.length === 0) this.push(NO_BYTES); // lets go of a large buffer
      return null;
    }
    const line = bytes.subarray(this.#start, newline);
    this.#start = this.#searched = newline + 1;
    return line;
  }
}

module.exports = { LineBuffer };
