// Text with one reply or JSON document on each line.
#ifndef STEVE_LINES_H
#define STEVE_LINES_H

#include "reader.h"

typedef struct {
  Span rest;
  size_t breaks; // line breaks passed so far: LF, CRLF or a lone CR
} Lines;

// Moves to the next line that is not blank, or returns false.
bool lines_next(Lines *lines);

// Reads that line as a whole text and moves past it. On false, see reader->failure.
bool lines_read(Lines *lines, Reader *reader, ReadOptions options, Sink *sink);

#endif
