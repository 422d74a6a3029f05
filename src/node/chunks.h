// Puts strings in a batch. N-API is slow to make a string and JavaScript is quick to cut one, so
// short strings are copied end to end into chunks, and only a chunk needs a handle.
#ifndef STEVE_CHUNKS_H
#define STEVE_CHUNKS_H

#include "batch.h"
#include "item_identity.h"

enum {
  // V8 keeps a whole chunk alive for as long as any piece of it.
  CHUNK_BYTES = 1024,
  MAX_PIECE_LENGTH = 256,
  // Strings this short tend to recur, and a long text would waste memory on their copies.
  MAX_WORD_BYTES = 12,
  WORD_SLOTS = 1024,
};

typedef struct {
  size_t length, capacity; // in characters; both 0 until the chunk has a place among the handles
  uint16_t handle;
  union {
    char bytes[CHUNK_BYTES + TEXT_PADDING];
    uint16_t units[CHUNK_BYTES / 2 + TEXT_PADDING];
  };
} Chunk;

typedef struct {
  uint64_t head, rest;
} RecentWord;

typedef struct {
  Js *js;
  Batch *batch;
  Chunk narrow, wide; // of ASCII, and of UTF-16
  bool has_words;
  RecentWord words[WORD_SLOTS];
} Chunks;

// Makes the handles of the chunks that are still being filled.
void chunks_finish(Chunks *chunks);

// Drops those chunks.
static inline void chunks_clear(Chunks *chunks) {
  chunks->narrow.length = chunks->narrow.capacity = 0;
  chunks->wide.length = chunks->wide.capacity = 0;
}

// From now on strings that recur are shared. Any that were remembered before are forgotten.
void chunks_start_words(Chunks *chunks);

SlotKind put_any_string(Chunks *chunks, const Item *item, Slot *slot);

static ALWAYS_INLINE SlotKind put_piece(Chunk *chunk, size_t length, Slot *slot) {
  slot->handle = chunk->handle;
  slot->start = (uint16_t)chunk->length;
  slot->end = (uint16_t)(chunk->length += length);
  return SLOT_STRING;
}

static ALWAYS_INLINE SlotKind put_new_string(Chunks *chunks, const Item *item, Slot *slot) {
  enum { STEP = 64 };
  Chunk *chunk = &chunks->narrow;
  size_t length = item->length;
  if (UNLIKELY(item->flags || chunk->length + length >= chunk->capacity))
    return put_any_string(chunks, item, slot);
  char *out = chunk->bytes + chunk->length;
  const char *text = item->text;
  memcpy(out, text, STEP);
  if (UNLIKELY(length > STEP))
    memcpy(out + STEP, text + STEP, length - STEP);
  return put_piece(chunk, length, slot);
}

// A string that could not be made leaves a NULL among the batch's handles.
static ALWAYS_INLINE SlotKind put_string(Chunks *chunks, const Item *item, Slot *slot) {
  if (!chunks->has_words || item->length > MAX_WORD_BYTES)
    return put_new_string(chunks, item, slot);

  // Remembering has a cost, so it waits until a word comes for the second time.
  enum { REMEMBERED = 1 };
  RecentWord word = {first_eight(item), (last_eight(item) & 0xffffffff00000000) |
                                            item->length << 16 | (uint32_t)item->flags << 1};
  slot->word = (uint16_t)(((word.head + word.rest) * GOLDEN_RATIO >> 32) * WORD_SLOTS >> 32);
  RecentWord *recent = &chunks->words[slot->word];
  bool seen =
      (recent->head == word.head) & ((recent->rest | REMEMBERED) == (word.rest | REMEMBERED));
  if (seen && recent->rest & REMEMBERED)
    return SLOT_KNOWN_WORD;
  *recent = (RecentWord){word.head, word.rest | seen};
  put_new_string(chunks, item, slot);
  return seen ? SLOT_NEW_WORD : SLOT_STRING;
}

#endif
