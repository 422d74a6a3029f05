// The few things that compilers spell differently.
#ifndef STEVE_COMPILER_H
#define STEVE_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define ALWAYS_INLINE __forceinline
#define NEVER_INLINE __declspec(noinline)
#define UNLIKELY(condition) (condition)

static inline unsigned trailing_zeros(uint64_t nonzero) {
  unsigned long index;
  _BitScanForward64(&index, nonzero);
  return index;
}
#else
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

static inline unsigned trailing_zeros(uint64_t nonzero) {
  return (unsigned)__builtin_ctzll(nonzero);
}
#endif

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#error "Digits and keys are read eight bytes at a time, in little-endian order."
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
