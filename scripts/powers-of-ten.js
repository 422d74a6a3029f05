'use strict';
// Prints src/generated/powers_of_ten.c, the table that src/core/base/powers_of_ten.h describes.

const [MIN_POWER, MAX_POWER] = [-342, 324];

/** @param {number} power */
function leadingBits(power) {
  const size = 10n ** BigInt(Math.abs(power));
  const scaled = power < 0 ? (1n << 2000n) / size : size << 128n;
  return (scaled >> BigInt(scaled.toString(2).length - 128)).toString(16);
}

console.log('// Written by scripts/powers-of-ten.js.\n#include "base/powers_of_ten.h"\n');
console.log('const Wide powers_of_ten[MAX_POWER_OF_TEN - MIN_POWER_OF_TEN + 1] = {');
for (let power = MIN_POWER; power <= MAX_POWER; power++) {
  const digits = leadingBits(power);
  console.log(`    {0x${digits.slice(0, 16)}, 0x${digits.slice(16)}}, // ${power}`);
}
console.log('};');
