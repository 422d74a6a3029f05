// A stretch of bytes that belongs to someone else.
#ifndef STEVE_SPAN_H
#define STEVE_SPAN_H

#include "base/compiler.h"

typedef struct {
  const char *start;
  const char *end;
} Span;

static inline size_t span_length(Span span) { return (size_t)(span.end - span.start); }

#endif
