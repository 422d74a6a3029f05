// Reads one text into a sink, in whichever dialect it is written.
#ifndef STEVE_READER_H
#define STEVE_READER_H

#include "base/bounds.h"
#include "scan/lookahead.h"
#include "scan/run.h"
#include "sinks/sink.h"

typedef enum { DIALECT_AUTO, DIALECT_JSON, DIALECT_STEVE } Dialect;

typedef struct {
  Dialect dialect;
  bool partial; // accept replies that are not whole
  bool bigint;  // keep JSON's large integers exact, as Steve's always are
} ReadOptions;

// One open container.
typedef struct {
  int32_t room; // for more items, before a limit
  Container container;
} Level;

typedef struct Scanner Scanner;

// What the scanner and the grammar share. It is reused from text to text.
typedef struct {
  Scanner *scanner;
  Sink *sink;
  ReadOptions options;
  Failure failure;
  bool surely_steve;          // something that JSON cannot have has been read
  const char *after_bare_key; // where the value of `key:` starts
  Span token;                 // the latest
  TypeSearch type_search;
  Run run;
  Level *level; // the innermost; levels[0] stands for the text itself
  Level levels[1 + MAX_DEPTH];
} Reader;

Reader *reader_create(void);
void reader_destroy(Reader *reader);

// The text must be writable, though it is left as it was. On false, see reader->failure.
bool reader_read(Reader *reader, Span text, ReadOptions options, Sink *sink);

// Points the scanner at `text` for next_token(), with Steve's strings or JSON's.
void reader_start_tokens(Reader *reader, Span text, bool as_steve);

#endif
