// Runs: as many neighbouring scalars as can be read in one token.
//
// Wherever a container allows `1`, it allows `1, "a", true` too. The same holds for the members of
// an object, and for containers that hold only scalars. Reading those together spares flex and
// bison most of their steps. A run stops before the comma of anything that it cannot read, so every
// error is still the grammar's to find.
#ifndef STEVE_RUN_H
#define STEVE_RUN_H

#include "base/failure.h"
#include "scan/keys.h"
#include "scan/number.h"
#include "scan/quoted.h"

enum { RUN_CAPACITY = 1024 };

typedef struct {
  bool steve; // read by Steve's rules, not JSON's
  NumberRules numbers;
  StringRules strings;
  Failure *failure;
  Span ready; // scalars that run_rows() read in vain, and run_scalars() need not read again
  size_t count;
  size_t row_width;
  Item items[RUN_CAPACITY];
  KeyGuesses keys;
} Run;

// Each returns the start of the next token, or NULL if there is no such run at all.
// Without `many`, the run is of one scalar or one row.

// `1, "a", true`
const char *run_scalars(Run *run, const char *p, bool many);

// `<1, 2>, <3, 4>`: containers of scalars, all of one length and with the same text as `opener`,
// which ends in a bracket and may start with a type.
const char *run_rows(Run *run, Span opener, bool many);

// Members, from the `{` or `,` before them. They end either with one more key, which makes the
// count odd, or with the `}`. With `many`, a whole object takes along those of its width that
// follow.
const char *run_members(Run *run, const char *lead, bool many);

#endif
