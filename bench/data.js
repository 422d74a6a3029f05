'use strict';

const fs = require('node:fs');
const path = require('node:path');

/** The Mu interpreter printed these. */
function replies() {
  return fs
    .readFileSync(path.join(__dirname, 'replies.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** As if read from a socket: one flat string, not the rope that joining leaves. */
function flat(text) {
  return Buffer.from(text).toString();
}

function seededRandom(seed = 1) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

function list(length, item) {
  return Array.from({ length }, (_, i) => item(i));
}

module.exports = { flat, list, replies, seededRandom };
