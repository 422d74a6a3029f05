'use strict';

const fs = require('node:fs');
const path = require('node:path');

function readLines(name) {
  return fs
    .readFileSync(path.join(__dirname, name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The Mu interpreter printed these. */
function replies() {
  return readLines('replies.jsonl');
}

function playerReplies() {
  return readLines('../test/fixtures/player-replies.jsonl');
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

const random = seededRandom();

function word() {
  return random().toString(36).slice(2);
}

/** With the six digits that Mu prints. */
function float() {
  return Number(((random() - 0.5) * 10 ** Math.floor(random() * 6)).toPrecision(6));
}

function record(id) {
  return { id, name: word(), ratio: Number(random().toFixed(3)), tags: [word(), 'b'] };
}

module.exports = { flat, float, list, playerReplies, random, record, replies, seededRandom, word };
