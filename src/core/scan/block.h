// Sixteen bytes at a time on SSE2 and NEON, one at a time elsewhere (or with -DSTEVE_PORTABLE).
// A comparison gives a Block of flags, which block_bits() packs into a bit each.
// block_flags() is the same but may be quicker, with BITS_PER_FLAG each.
#ifndef STEVE_BLOCK_H
#define STEVE_BLOCK_H

#include "base/compiler.h"

// What block_narrow() makes of a UTF-16 unit that is not ASCII.
#define STAND_IN '\x80'

#if !defined(STEVE_PORTABLE) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>

typedef __m128i Block;
enum { BLOCK_SIZE = 16, BITS_PER_FLAG = 1 };

static inline Block block_load(const void *from) { return _mm_loadu_si128((const Block *)from); }
static inline void block_store(void *to, Block b) { _mm_storeu_si128((Block *)to, b); }
static inline Block block_same(Block a, Block b) { return _mm_cmpeq_epi8(a, b); }
static inline Block block_equal(Block b, char c) { return _mm_cmpeq_epi8(b, _mm_set1_epi8(c)); }
static inline Block block_below(Block b, char c) { return _mm_cmplt_epi8(b, _mm_set1_epi8(c)); }
static inline Block block_or(Block a, Block b) { return _mm_or_si128(a, b); }
static inline Block block_except(Block a, Block b) { return _mm_andnot_si128(b, a); }
static inline uint64_t block_flags(Block b) { return (unsigned)_mm_movemask_epi8(b); }

static inline uint64_t block_bits(Block b) { return block_flags(b); }

static inline Block block_narrow(const uint16_t *units) {
  // Both packs read units as signed. Between them, every unit past 127 keeps its high bit.
  Block low = block_load(units), high = block_load(units + 8);
  Block bytes = _mm_or_si128(_mm_packus_epi16(low, high), _mm_packs_epi16(low, high));
  return _mm_min_epu8(bytes, _mm_set1_epi8(STAND_IN));
}

static inline void block_widen(uint16_t *units, Block b) {
  block_store(units, _mm_unpacklo_epi8(b, _mm_setzero_si128()));
  block_store(units + 8, _mm_unpackhi_epi8(b, _mm_setzero_si128()));
}

#elif !defined(STEVE_PORTABLE) && (defined(__aarch64__) || defined(_M_ARM64))
#include <arm_neon.h>

typedef uint8x16_t Block;
enum { BLOCK_SIZE = 16, BITS_PER_FLAG = 4 };

static inline Block block_load(const void *from) { return vld1q_u8((const uint8_t *)from); }
static inline void block_store(void *to, Block b) { vst1q_u8((uint8_t *)to, b); }
static inline Block block_same(Block a, Block b) { return vceqq_u8(a, b); }
static inline Block block_equal(Block b, char c) { return vceqq_u8(b, vdupq_n_u8((uint8_t)c)); }
static inline Block block_or(Block a, Block b) { return vorrq_u8(a, b); }
static inline Block block_except(Block a, Block b) { return vbicq_u8(a, b); }

static inline Block block_below(Block b, char c) {
  return vcltq_s8(vreinterpretq_s8_u8(b), vdupq_n_s8((int8_t)c));
}

static inline uint64_t block_flags(Block b) {
  return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(vreinterpretq_u16_u8(b), 4)), 0);
}

static inline uint64_t block_bits(Block b) {
  Block bits = vandq_u8(b, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
  return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

static inline Block block_narrow(const uint16_t *units) {
  Block bytes = vcombine_u8(vqmovn_u16(vld1q_u16(units)), vqmovn_u16(vld1q_u16(units + 8)));
  return vminq_u8(bytes, vdupq_n_u8((uint8_t)STAND_IN));
}

static inline void block_widen(uint16_t *units, Block b) {
  vst1q_u16(units, vmovl_u8(vget_low_u8(b)));
  vst1q_u16(units + 8, vmovl_high_u8(b));
}

#else
typedef uint8_t Block;
enum { BLOCK_SIZE = 1, BITS_PER_FLAG = 1 };

static inline Block block_load(const void *from) { return *(const Block *)from; }
static inline void block_store(void *to, Block b) { *(Block *)to = b; }
static inline Block block_same(Block a, Block b) { return a == b; }
static inline Block block_equal(Block b, char c) { return b == (Block)c; }
static inline Block block_below(Block b, char c) { return (int8_t)b < (int8_t)c; }
static inline Block block_or(Block a, Block b) { return a | b; }
static inline Block block_except(Block a, Block b) { return a && !b; }
static inline uint64_t block_flags(Block b) { return b; }
static inline uint64_t block_bits(Block b) { return b; }
static inline Block block_narrow(const uint16_t *units) {
  return (Block)(*units > 0x7f ? STAND_IN : *units);
}
static inline void block_widen(uint16_t *units, Block b) { *units = b; }
#endif

// block_below() compares signed bytes, so those of non-ASCII characters are the ones below zero.
static inline Block block_non_ascii(Block b) { return block_below(b, 0); }

// The index of the first flagged byte, or BLOCK_SIZE.
static inline unsigned block_first(Block flagged) {
  uint64_t flags = block_flags(flagged);
  return flags ? trailing_zeros(flags) / BITS_PER_FLAG : BLOCK_SIZE;
}

// The index of the first byte that is not flagged, or BLOCK_SIZE.
static inline unsigned block_first_other(Block flagged) {
  uint64_t others = ~block_flags(flagged);
  return others ? trailing_zeros(others) / BITS_PER_FLAG : BLOCK_SIZE;
}

enum { WINDOW_SIZE = 64 };

// A bit for each of the next WINDOW_SIZE bytes that is `c`.
static inline uint64_t window_find(const char *p, char c) {
  uint64_t found = 0;
  for (int i = 0; i < WINDOW_SIZE; i += BLOCK_SIZE)
    found |= block_bits(block_equal(block_load(p + i), c)) << i;
  return found;
}

#endif
