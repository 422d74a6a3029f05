// Writes items into a batch's slots. The caller has made room for them.
#ifndef STEVE_SLOTS_H
#define STEVE_SLOTS_H

#include "chunks.h"
#include "js_text.h"

static inline void put_header(SharedMemory *shared, size_t index, SlotKind kind, size_t integer) {
  shared->kinds[index] = (uint8_t)kind;
  shared->slots[index].integer = (int32_t)integer;
}

static ALWAYS_INLINE bool is_number(const Item *item) {
  return item->kind == ITEM_NUMBER || item->kind == ITEM_NOT_FINITE;
}

// V8 has no need to allocate for a small integer.
static ALWAYS_INLINE SlotKind put_number(Slot *slot, double number) {
  int32_t integer = number >= INT32_MIN && number <= INT32_MAX ? (int32_t)number : 0;
  double same = integer;
  if (load_eight((char *)&same) != load_eight((char *)&number)) { // as bits, for the sake of -0
    slot->number = number;
    return SLOT_NUMBER;
  }
  slot->integer = integer;
  return SLOT_INTEGER;
}

// Fills the slots from `first` on, or returns false if the items are not all numbers.
static ALWAYS_INLINE bool put_numbers(SharedMemory *shared, size_t first, const Item *items,
                                      size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (UNLIKELY(!is_number(&items[i])))
      return false;
    shared->slots[first + i].number = items[i].number;
  }
  return true;
}

static ALWAYS_INLINE SlotKind put_value(Chunks *chunks, const Item *item, Slot *slot) {
  if (item->kind == ITEM_STRING)
    return put_string(chunks, item, slot);
  if (is_number(item))
    return put_number(slot, item->number);
  if (UNLIKELY(item->kind == ITEM_BIGINT))
    return put_handle(chunks->batch, slot, js_bigint(chunks->js, item));
  _Static_assert(SLOT_EMPTY_ARRAY - SLOT_TRUE == ITEM_EMPTY_ARRAY - ITEM_TRUE, "in the same order");
  return (SlotKind)(SLOT_TRUE + item->kind - ITEM_TRUE);
}

// Puts every `step`th item from `item` on in the slots from `next` on, and returns where they end.
static ALWAYS_INLINE size_t put_values(Chunks *chunks, size_t next, const Item *item,
                                       const Item *end, size_t step) {
  SharedMemory *shared = chunks->batch->shared;
  for (; item < end; item += step, next++)
    shared->kinds[next] = (uint8_t)put_value(chunks, item, &shared->slots[next]);
  return next;
}

#endif
