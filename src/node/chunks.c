#include "chunks.h"

#include "js_input.h"
#include "js_text.h"

static void finish_chunk(Chunks *chunks, Chunk *chunk) {
  if (chunk->capacity)
    chunks->batch->handles[chunk->handle] = chunk == &chunks->wide
                                                ? js_units(chunks->js, chunk->units, chunk->length)
                                                : js_ascii(chunks->js, chunk->bytes, chunk->length);
  chunk->length = chunk->capacity = 0;
}

void chunks_finish(Chunks *chunks) {
  finish_chunk(chunks, &chunks->narrow);
  finish_chunk(chunks, &chunks->wide);
}

void chunks_start_words(Chunks *chunks) {
  chunks->has_words = true;
  memset(chunks->words, 0, sizeof chunks->words);
}

static NEVER_INLINE void start_chunk(Chunks *chunks, Chunk *chunk, size_t capacity) {
  finish_chunk(chunks, chunk);
  chunk->handle = (uint16_t)chunks->batch->handle_count++;
  chunk->capacity = capacity;
}

// A value never has more characters than its text has bytes.
static ALWAYS_INLINE char *room_for(Chunks *chunks, Chunk *chunk, const Item *item, bool wide) {
  if (UNLIKELY(chunk->length + item->length >= chunk->capacity))
    start_chunk(chunks, chunk, CHUNK_BYTES >> wide);
  return chunk->bytes + (chunk->length << wide);
}

static SlotKind put_narrow(Chunks *chunks, const Item *item, Slot *slot) {
  char *start = room_for(chunks, &chunks->narrow, item, false);
  char *end = item->flags & TEXT_ESCAPES ? unescape(start, item)
                                         : copy_padded(start, item->text, item->length);
  return put_piece(chunks, &chunks->narrow, (Span){start, end}, false, slot);
}

static SlotKind put_wide(Chunks *chunks, const Item *item, Slot *slot) {
  const uint16_t *units = NULL;
  if (is_from_source(chunks->js, item) && !(units = source_units(chunks->js, item)))
    return put_handle(chunks->batch, slot, NULL);
  char *start = room_for(chunks, &chunks->wide, item, true);
  char *end = units && !(item->flags & TEXT_ESCAPES)
                  ? copy_padded(start, (const char *)units, item->length * sizeof *units)
                  : (char *)decode_units((uint16_t *)start, item, units);
  return put_piece(chunks, &chunks->wide, (Span){start, end}, true, slot);
}

SlotKind put_any_string(Chunks *chunks, const Item *item, Slot *slot) {
  if (item->length > MAX_PIECE_LENGTH)
    return put_handle(chunks->batch, slot, js_string(chunks->js, item));
  return item->flags & TEXT_NON_ASCII ? put_wide(chunks, item, slot)
                                      : put_narrow(chunks, item, slot);
}
