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

// Returns where the value ends, or NULL.
static const char *write_value(Js *js, char *out, const Item *item) {
  if (item->flags & TEXT_NON_ASCII) {
    const uint16_t *units = NULL;
    if (is_from_source(js, item) && !(units = source_units(js, item)))
      return NULL;
    return (const char *)decode_units((uint16_t *)out, item, units);
  }
  if (item->flags & TEXT_ESCAPES)
    return unescape(out, item);
  memcpy(out, item->text, item->length);
  return out + item->length;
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
    chunk->capacity = CHUNK_BYTES >> wide;
  }
  char *start = chunk->bytes + (chunk->length << wide);
  const char *end = write_value(chunks->js, start, item);
  if (!end) { // the chunk's handle stays NULL
    chunks->batch->handles[chunk->handle] = NULL;
    chunk->length = chunk->capacity = 0;
    return SLOT_NULL;
  }
  return put_piece(chunks, chunk, (Span){start, end}, wide, slot);
}
