// A growable run of bytes, which also serves as a stack of records.
#ifndef STEVE_BUFFER_H
#define STEVE_BUFFER_H

#include <string.h>

#include "base/compiler.h"

// All zeros is an empty buffer.
typedef struct {
  char *data;
  size_t length;
  size_t capacity;
} Buffer;

// What a buffer may hold on to between calls.
enum { BUFFER_KEPT_BYTES = 4 * 1024 * 1024 };

bool buffer_grow(Buffer *buffer, size_t extra);
void buffer_free(Buffer *buffer);

// Makes room for `extra` more bytes. Failure leaves the buffer as it was.
static inline bool buffer_reserve(Buffer *buffer, size_t extra) {
  return buffer->capacity - buffer->length > extra || buffer_grow(buffer, extra);
}

static inline char *buffer_end(const Buffer *buffer) { return buffer->data + buffer->length; }

static inline void buffer_set_end(Buffer *buffer, const void *end) {
  buffer->length = (size_t)((const char *)end - buffer->data);
}

// Adds `size` bytes for the caller to fill, or returns NULL.
static inline void *buffer_push(Buffer *buffer, size_t size) {
  if (!buffer_reserve(buffer, size))
    return NULL;
  buffer->length += size;
  return buffer_end(buffer) - size;
}

static inline bool buffer_append(Buffer *buffer, const void *bytes, size_t size) {
  void *room = buffer_push(buffer, size);
  return room && memcpy(room, bytes, size);
}

// Empties the buffer, and gives its memory back if one huge input made it large.
static inline void buffer_recycle(Buffer *buffer) {
  buffer->length = 0;
  if (UNLIKELY(buffer->capacity > BUFFER_KEPT_BYTES))
    buffer_free(buffer);
}

#endif
