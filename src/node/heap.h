// V8 ends the process when its heap is full, so a value that would fill it is given up before then.
#ifndef STEVE_HEAP_H
#define STEVE_HEAP_H

#include "js.h"

enum { BYTES_BETWEEN_HEAP_CHECKS = 2 * 1024 * 1024 };

bool heap_check(Js *js, size_t bytes);

// Comes before making about this many bytes of values. On false, an exception is pending.
static inline bool heap_reserve(Js *js, size_t bytes) {
  js->unchecked_bytes += bytes;
  return js->unchecked_bytes < BYTES_BETWEEN_HEAP_CHECKS || heap_check(js, bytes);
}

#endif
