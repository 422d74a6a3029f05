'use strict';
// Times contenders in alternating rounds, so that a change in the machine's mood hits them all.

const ROUNDS = 15;
const ROUND_MS = 15;
const WARM_UP_MS = 100;

// Results are stored here so that the compiler cannot drop the work.
const results = [null];

function timeCalls(work, calls) {
  const start = performance.now();
  for (let i = 0; i < calls; i++) results[0] = work();
  return performance.now() - start;
}

// Doubles as the warm-up.
function callsPerRound(work) {
  let calls = 1;
  let took = timeCalls(work, calls);
  for (let spent = took; spent < WARM_UP_MS; spent += took) {
    if (took < ROUND_MS) calls *= 2;
    took = timeCalls(work, calls);
  }
  return Math.ceil((calls * ROUND_MS) / took);
}

function median(numbers) {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

function geometricMean(numbers) {
  return Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);
}

function medians(names, rounds) {
  return Object.fromEntries(
    names.map((name, i) => [name, median(rounds.map((round) => round[i]))]),
  );
}

/** Takes { name: work } and gives { name: the median milliseconds of one call }. */
function race(contenders) {
  const works = Object.values(contenders);
  const calls = works.map(callsPerRound);
  // Each pays for the garbage of the one before it, so every other round goes backwards.
  const order = [...works.keys()];
  const rounds = Array.from({ length: ROUNDS }, () => {
    const round = [];
    for (const i of order.reverse()) round[i] = timeCalls(works[i], calls[i]) / calls[i];
    return round;
  });
  return medians(Object.keys(contenders), rounds);
}

/** Like race(), for work that is long or asynchronous. Work may return its own measure. */
async function raceOnce(contenders, roundCount = 5) {
  const rounds = [];
  while (rounds.length < roundCount) {
    const round = [];
    for (const work of Object.values(contenders)) {
      const start = performance.now();
      round.push((await work()) ?? performance.now() - start);
    }
    rounds.push(round);
  }
  return medians(Object.keys(contenders), rounds);
}

/** One row for each [name, ratio], and one for their geometric mean. */
function withMean(group, ratios) {
  const mean = ['geometric mean', geometricMean(ratios.map(([, value]) => value))];
  return [...ratios, mean].map(([name, value]) => ({ group, name, value }));
}

module.exports = { geometricMean, race, raceOnce, withMean };
