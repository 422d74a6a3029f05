// The caller's text as the scanner needs it: a private copy, valid UTF-8, padded as text.h says.
//
// A string can come quicker with stand-ins: one byte for each unit, and STAND_IN for those that are
// not ASCII. The scanner takes those only inside strings, and whoever wants a string's value finds
// its units at the same offsets. If reading fails, the text has to be read again as UTF-8.
#ifndef STEVE_INPUT_H
#define STEVE_INPUT_H

#include "base/buffer.h"
#include "base/failure.h"

typedef struct {
  Buffer bytes;
  Span text;         // the bytes after any byte order mark
  bool counts_units; // offsets are in UTF-16 units, since the caller gave a string
  bool has_stand_ins;
} Input;

static inline void input_clear(Input *input) {
  input->bytes.length = 0;
  input->has_stand_ins = false;
}

bool input_from_bytes(Input *input, const char *bytes, size_t length, Failure *failure);

// A string comes in pieces, none of which splits a surrogate pair, and then input_finish_units().
bool input_add_units(Input *input, const uint16_t *units, size_t count, Failure *failure);
bool input_add_stand_ins(Input *input, const uint16_t *units, size_t count, Failure *failure);
void input_finish_units(Input *input);

bool input_check_length(size_t length, Failure *failure);

// A place in the input, as its caller would count it.
typedef struct {
  const char *at;
  size_t line;   // from 1
  size_t column; // from 1, in UTF-16 units
  size_t offset; // from 0, an index into the string or bytes that were given
} Position;

Position input_start(const Input *input);

// Moves forward only, so that visiting every token takes linear time.
void input_advance(const Input *input, Position *position, const char *to);

#endif
