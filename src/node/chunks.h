// Puts strings in a batch. N-API is slow to make a string and JavaScript is quick to cut one, so
// short strings are copied end to end into chunks, and only a chunk needs a handle.
#ifndef STEVE_CHUNKS_H
#define STEVE_CHUNKS_H

#include "batch.h"
#include "scan/item_identity.h"

enum {
  // V8 keeps a whole chunk alive for as long as any piece of it.
  CHUNK_BYTES = 1024,
  MAX_PIECE_LENGTH = 256,
  // Strings this short tend to recur, and a long text would waste memory on their copies.
  MAX_WORD_CHARACTERS = 12,
  WORD_SLOTS = 512,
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
  uint64_t head, middle, tail; // of its bytes, which these cover between them
  uint32_t form;               // how many there are, and how wide
  bool remembered;             // by the builder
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

// Copying more than is wanted needs no call, and seldom a branch.
static ALWAYS_INLINE char *copy_padded(char *out, const char *from, size_t size) {
  size_t done = 0;
  do
    memcpy(out + done, from + done, WINDOW_SIZE);
  while (UNLIKELY((done += WINDOW_SIZE) < size));
  return out + size;
}

// Remembering has a cost, so it waits until a word comes for the second time.
static ALWAYS_INLINE SlotKind recall_word(Chunks *chunks, Span value, bool wide, Slot *slot) {
  Item bytes = plain_item(ITEM_STRING, value);
  RecentWord word = {first_eight(&bytes),
                     wide && bytes.length > 16 ? load_eight(value.start + 8) : 0,
                     last_eight(&bytes), 2 * bytes.length + wide};
  slot->word = (uint16_t)(((word.head + (word.tail >> 1)) * GOLDEN_RATIO >> 32) * WORD_SLOTS >> 32);
  RecentWord *recent = &chunks->words[slot->word];
  if ((recent->head ^ word.head) | (recent->middle ^ word.middle) | (recent->tail ^ word.tail) |
      (recent->form ^ word.form)) {
    *recent = word;
    return SLOT_STRING;
  }
  if (recent->remembered)
    return SLOT_KNOWN_WORD;
  recent->remembered = true;
  return SLOT_NEW_WORD;
}

// For a value that has been written at the chunk's end.
static ALWAYS_INLINE SlotKind put_piece(Chunks *chunks, Chunk *chunk, Span value, bool wide,
                                        Slot *slot) {
  size_t length = span_length(value) >> wide;
  SlotKind kind = chunks->has_words && length <= MAX_WORD_CHARACTERS
                      ? recall_word(chunks, value, wide, slot)
                      : SLOT_STRING;
  if (kind != SLOT_KNOWN_WORD) {
    slot->handle = chunk->handle;
    slot->start = (uint16_t)chunk->length;
    slot->end = (uint16_t)(chunk->length += length);
  }
  return kind;
}

SlotKind put_any_string(Chunks *chunks, const Item *item, Slot *slot);

// A string that could not be made leaves a NULL among the batch's handles.
static ALWAYS_INLINE SlotKind put_string(Chunks *chunks, const Item *item, Slot *slot) {
  Chunk *chunk = &chunks->narrow;
  Span text = item_span(item);
  size_t length = item->length;
  if (UNLIKELY(item->flags || chunk->length + length >= chunk->capacity))
    return put_any_string(chunks, item, slot);
  copy_padded(chunk->bytes + chunk->length, text.start, length);
  return put_piece(chunks, chunk, text, false, slot);
}

#endif
