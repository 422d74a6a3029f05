// What must hold for any input at all. The fuzzers and the core's tests share these.
#ifndef STEVE_TEST_PROPERTIES_H
#define STEVE_TEST_PROPERTIES_H

#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"

#define CHECK(condition)                                                                           \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      (void)fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition);                \
      abort();                                                                                     \
    }                                                                                              \
  } while (0)

void append_repeated(Buffer *text, const char *piece, size_t times);

typedef void Property(const char *bytes, size_t length);

// Every sink accepts the same texts, and fails with the same reason at the same place.
Property check_parse;
// The grammar's shortcuts change no value and no error.
Property check_shortcuts;
// Auto reads JSON as JSON, but a text that is a reply too has exact integers or is refused. Strings
// of backslashes, quotes and commas come back from Steve's printing.
Property check_dialects;
// The JSON sink writes valid JSON that has the value of the text, also line by line.
Property check_json;
// Tokens cover all of the text but its white space, in order.
Property check_tokenize;
// Formatting changes only white space, is idempotent, and keeps a valid text's value.
Property check_format;

#endif
