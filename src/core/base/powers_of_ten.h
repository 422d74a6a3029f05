// The arithmetic that converts between decimals and doubles, in either direction.
#ifndef STEVE_POWERS_OF_TEN_H
#define STEVE_POWERS_OF_TEN_H

#include "base/compiler.h"

enum {
  MIN_POWER_OF_TEN = -342,
  MAX_POWER_OF_TEN = 324,
  // The layout of a double.
  FRACTION_BITS = 52,
  EXPONENT_BIAS = 1023,
};

typedef struct {
  uint64_t high, low;
} Wide;

extern const Wide powers_of_ten[MAX_POWER_OF_TEN - MIN_POWER_OF_TEN + 1];

// The first 128 bits of 10^power. The rest are cut off.
static inline Wide power_of_ten(int power) { return powers_of_ten[power - MIN_POWER_OF_TEN]; }

// floor(log2(10^power)), for the powers above.
static inline int binary_exponent_of(int power) { return power * 1741647 >> 19; }

#if defined(_MSC_VER) && !defined(__SIZEOF_INT128__)
static inline Wide multiply(uint64_t a, uint64_t b) { return (Wide){__umulh(a, b), a * b}; }

static inline unsigned leading_zeros(uint64_t nonzero) {
  unsigned long index;
  _BitScanReverse64(&index, nonzero);
  return 63 - index;
}
#else
static inline unsigned leading_zeros(uint64_t nonzero) {
  return (unsigned)__builtin_clzll(nonzero);
}

static inline Wide multiply(uint64_t a, uint64_t b) {
  __uint128_t product = (__uint128_t)a * b;
  return (Wide){(uint64_t)(product >> 64), (uint64_t)product};
}
#endif

// The first 128 of the product's 192 bits.
static inline Wide multiply_wide(Wide a, uint64_t b) {
  Wide product = multiply(a.high, b);
  uint64_t low = product.low + multiply(a.low, b).high;
  return (Wide){product.high + (low < product.low), low};
}

#endif
