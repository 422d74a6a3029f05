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

typedef enum { SCAN_JSON, SCAN_STEVE, SCAN_TYPE, SCAN_TOKENS } ScanMode;

typedef struct Scanner Scanner;

// What the scanner and the grammar share. It is reused from text to text.
typedef struct {
  Scanner *scanner;
  Sink *sink;
  ReadOptions options;
  Failure failure;
  ScanMode mode;
  bool surely_steve; // something has been read that neither JSON nor Python could have written
  bool saw_tuple;    // which Python could have
#ifdef STEVE_OPTIONAL_SHORTCUTS
  bool shortcuts_off; // for tests to compare with
#endif
  Span token; // the latest
  TypeSearch type_search;
  Run run;
  Level *level; // the innermost; levels[0] stands for the text itself
  Level levels[1 + MAX_DEPTH];
} Reader;

static inline bool wants_types(const Reader *reader) { return reader->mode == SCAN_TYPE; }

Reader *reader_create(void);
void reader_destroy(Reader *reader);

// The text must be writable, though it is left as it was. On false, see reader->failure.
bool reader_read(Reader *reader, Span text, ReadOptions options, Sink *sink);

// Reads a text that is one type, such as `(string,int)[]`, and sends what type_actions.h describes.
bool reader_read_type(Reader *reader, Span text, Sink *sink);

// Points the scanner at `text` for next_token(), with Steve's strings or JSON's. Whether quotes are
// counted stays as it is.
void reader_start_tokens(Reader *reader, Span text, bool as_steve);

#endif
