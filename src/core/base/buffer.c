#include "base/buffer.h"

#include <stdlib.h>

bool buffer_grow(Buffer *buffer, size_t extra) {
  size_t needed = buffer->length + extra + 1;
  size_t grown = buffer->capacity + buffer->capacity / 2;
  size_t capacity = needed > grown ? needed : grown;
  char *data = realloc(buffer->data, capacity);
  if (!data)
    return false;
  buffer->data = data;
  buffer->capacity = capacity;
  return true;
}

void buffer_free(Buffer *buffer) {
  free(buffer->data);
  *buffer = (Buffer){0};
}
