// Re-indents any text, changing only the white space between its tokens.
#ifndef STEVE_FORMAT_H
#define STEVE_FORMAT_H

#include "base/buffer.h"
#include "reader.h"

typedef struct {
  char character;
  unsigned count; // for each level
} Indent;

// Writes to `out`, which must be empty. On false, see reader->failure.
bool format(Reader *reader, Span text, Dialect dialect, Indent indent, Buffer *out);

#endif
