'use strict';
// Pixels for an image source. RV copies a PIXELTILE to wherever its header says, in the image or not.
// So ours raise an event of the agent's, whose name describes the tile. The agent checks that against
// the source as it is at that moment, and the request behind the tile fetches its verdict.

const { isTypedArray } = require('node:util').types;
const { argumentError } = require('../errors');
const { AGENT_EVENT } = require('../remote/install');
const { replyValue } = require('../remote/messages');
const { checkText } = require('../remote/requests');
const { checkSignal } = require('../wire/request');

/** @import { PixelOptions, RequestOptions } from '../../types/bridge' */
/** @import { Agent } from '../remote/agent' */
/** @import { Link } from './link' */

/** @type {Record<string, string[] | undefined>} what each kind of array can hold, the usual first */
const TYPES_IN = {
  Uint8Array: ['byte'],
  Uint8ClampedArray: ['byte'],
  Uint16Array: ['short', 'half'],
  Float16Array: ['half'],
  Float32Array: ['float'],
};

// RV splits the header at these marks.
const HEADER_VALUE = /^[^\s\p{Cc}(),=]{1,1024}$/u;

/** RV takes the nearest frame that the source has. */
const BEFORE_ANY_FRAME = -1e9;

/**
 * @param {unknown} pixels
 * @param {string} [declared]
 */
function typeOf(pixels, declared) {
  const kind = isTypedArray(pixels) ? pixels[Symbol.toStringTag] : '';
  const types = TYPES_IN[kind];
  if (!types) {
    throw argumentError(`The pixels must be one of ${Object.keys(TYPES_IN).join(', ')}.`);
  }
  if (declared === undefined || types.includes(declared)) return declared ?? types[0];
  throw argumentError(`The type of a ${kind} is ${types.join(' or ')}, not ${declared}.`);
}

/**
 * Checks as much as can be without RV. Gives the tile, and the options that are not about it.
 * @param {unknown} source
 * @param {ArrayBufferView & { length: number }} pixels
 * @param {Partial<PixelOptions>} [options]
 */
function readTile(source, pixels, options) {
  const { width, height, x = 0, y = 0, frame, layer, view, type: given, ...others } = options ?? {};
  if (checkText(source, 'source').length > 1024) throw argumentError('The source is too long.');
  const type = typeOf(pixels, given);
  if (!width || !height || width < 0 || height < 0) {
    throw argumentError('Give the width and height of the pixels.');
  }
  for (const [name, value] of Object.entries({ width, height, x, y, frame })) {
    if (value === undefined || Number.isSafeInteger(value)) continue;
    throw argumentError(`The option ${name} must be a whole number.`);
  }
  const { length } = pixels;
  if (length === 0 || length % (width * height) !== 0) {
    throw argumentError(`${length} values do not make ${width} by ${height} pixels.`);
  }
  for (const [what, name] of Object.entries({ layer, view })) {
    if (name === undefined || HEADER_VALUE.test(checkText(name, what))) continue;
    throw argumentError(`RV takes no pixels for a ${what} that is named ${JSON.stringify(name)}.`);
  }
  const tile = { sendPixels: `${source}`, width, height, x, y, frame, layer, view, type, length };
  return /** @type {const} */ ([tile, others]);
}

class PixelSender {
  /** @type {object | null} the connection on which the agent has been told to expect tiles */
  #expectedOn = null;
  #link;
  #agent;

  /**
   * @param {Link} link
   * @param {Agent} agent
   */
  constructor(link, agent) {
    this.#link = link;
    this.#agent = agent;
  }

  /**
   * @param {ReturnType<typeof readTile>[0]} tile
   * @param {ArrayBufferView} pixels
   * @param {RequestOptions} options
   */
  async send(tile, pixels, options) {
    if (options.signal) checkSignal(options.signal);
    const link = this.#link;
    if (this.#expectedOn !== link.connection) {
      this.#expectedOn = link.connection;
      this.#agent.request('{"expectPixels":true}', replyValue, { timeout: 0 }).catch(() => {
        this.#expectedOn = null;
      });
    }

    const media = HEADER_VALUE.test(tile.sendPixels) ? tile.sendPixels : AGENT_EVENT;
    const label = Buffer.from(JSON.stringify([media, tile])).toString('base64url');
    const { width, height, x, y, frame = BEFORE_ANY_FRAME, layer = '-', view = '-' } = tile;
    const header =
      `PIXELTILE(event=${AGENT_EVENT}-tile-${label},media=${media},w=${width},h=${height},` +
      `x=${x},y=${y},f=${frame},layer=${layer},view=${view}) ${pixels.byteLength} `;
    const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    await Promise.all([
      link.post(Buffer.concat([Buffer.from(header), bytes]), options),
      this.#agent.request(JSON.stringify(tile), replyValue, options),
    ]);
  }
}

module.exports = { PixelSender, readTile };
