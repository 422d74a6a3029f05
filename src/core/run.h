// Runs: as many neighbouring scalars as can be read in one token.
//
// Wherever a container allows `1`, it allows `1, "a", true` too, and the same holds for the members
// of an object. Reading those together spares flex and bison most of their steps. A run stops
// before the comma of anything that it cannot read, so every error is still the grammar's to find.
#ifndef STEVE_RUN_H
#define STEVE_RUN_H

#include "failure.h"
#include "number.h"

enum { RUN_CAPACITY = 256 };

typedef struct {
  NumberRules rules;
  Failure *failure;
  size_t count;
  Item items[RUN_CAPACITY];
} Run;

// Each returns the start of the next token, or NULL if not even the first item is well formed.

// Up to `most` scalars with commas between them.
const char *run_json_scalars(Run *run, const char *p, size_t most);
const char *run_steve_scalars(Run *run, const char *p, size_t most);

// Members whose values are scalars, and then perhaps one more `"key":` whose value is not.
// A string with no colon after it gives one ITEM_STRING.
const char *run_members(Run *run, const char *p);

#endif
