// Quick hashing and comparing of strings by their bytes, without decoding them.
#ifndef STEVE_ITEM_IDENTITY_H
#define STEVE_ITEM_IDENTITY_H

#include "scan/item.h"

#define GOLDEN_RATIO 0x9e3779b97f4a7c15

static inline uint64_t first_eight(const Item *item) {
  uint64_t mask = item->length < 8 ? (1ULL << 8 * item->length) - 1 : ~0ULL;
  return load_eight(item->text) & mask;
}

static inline uint64_t last_eight(const Item *item) {
  return item->length > 8 ? load_eight(item->text + item->length - 8) : 0;
}

// Looks at both ends only. The high bits are the well mixed ones.
static inline uint64_t item_hash(const Item *item) {
  return (first_eight(item) + item->length) * GOLDEN_RATIO + last_eight(item) * 0xc2b2ae3d27d4eb4f;
}

static ALWAYS_INLINE bool items_equal(const Item *a, const Item *b) {
  return a->length == b->length && a->kind == b->kind && a->flags == b->flags &&
         same_start(a->text, b->text, a->length);
}

#endif
