#include "chunks.h"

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

SlotKind put_any_string(Chunks *chunks, const Item *item, Slot *slot) {
  if (item->length > MAX_PIECE_LENGTH)
    return put_handle(chunks->batch, slot, js_string(chunks->js, item));

  // A value never has more characters than its text has bytes.
  bool wide = item->flags & TEXT_NON_ASCII;
  Chunk *chunk = wide ? &chunks->wide : &chunks->narrow;
  if (chunk->length + item->length >= chunk->capacity) {
    finish_chunk(chunks, chunk);
    chunk->handle = (uint16_t)chunks->batch->handle_count++;
    chunk->capacity = wide ? CHUNK_BYTES / 2 : CHUNK_BYTES;
  }
  char scratch[MAX_PIECE_LENGTH + TEXT_PADDING];
  size_t length = wide ? write_units(chunk->units + chunk->length, item, scratch)
                       : write_ascii(chunk->bytes + chunk->length, item);
  return put_piece(chunk, length, slot);
}
