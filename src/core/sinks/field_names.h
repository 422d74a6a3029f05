// The `structs` option: a sink in front of another, which turns the structs it knows into objects.
#ifndef STEVE_FIELD_NAMES_H
#define STEVE_FIELD_NAMES_H

#include "base/buffer.h"
#include "base/failure.h"
#include "sinks/sink.h"

typedef struct {
  Sink sink;
  Sink *next;
  Failure *failure;
  Buffer layouts; // of Layout, sorted by name
  Buffer keys;    // of Item, the fields of all layouts
  Buffer open;    // of OpenContainer
} FieldNames;

// `table` has a line for each struct: its name, then a tab before each field's name.
// `names` is all zeros or has been used before.
bool field_names_start(FieldNames *names, Span table, Sink *next, Failure *failure);

void field_names_free(FieldNames *names);

#endif
