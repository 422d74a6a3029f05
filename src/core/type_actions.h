// The actions of the grammar's rules for types. They send nothing for the types in a reply.
//
// For reader_read_type() they send steps, which lib/mu/read-type.js follows to build the type. A
// step is a name, or a struct named for its TypeStep. So `[int&][2]` is sent as the reply
// `[list {"int", reference {}}, array {"2"}]` would be.
#ifndef STEVE_TYPE_ACTIONS_H
#define STEVE_TYPE_ACTIONS_H

#include "actions.h"

typedef enum {
  STEP_LIST,       // holds the steps between its brackets,
  STEP_GROUP,      // and this those between its parentheses
  STEP_PARAMETERS, // the `;` in a function's group
  // These change the type before them.
  STEP_ARRAY, // holds each dimension's digits, or null
  STEP_VECTOR,
  STEP_REFERENCE,
} TypeStep;

bool send_step_start(Reader *reader, TypeStep step);
bool send_type_name(Reader *reader, const char *name);
bool send_size(Reader *reader, Span digits);

static inline bool open_type_step(Reader *reader, TypeStep step) {
  return !wants_types(reader) || send_step_start(reader, step);
}

static inline bool close_type_step(Reader *reader) {
  return !wants_types(reader) ||
         sink_took(reader, reader->sink->close(reader->sink, CONTAINER_STRUCT));
}

static inline bool add_type_step(Reader *reader, TypeStep step) {
  return open_type_step(reader, step) && close_type_step(reader);
}

static inline bool add_type_name(Reader *reader, const char *name) {
  return !wants_types(reader) || send_type_name(reader, name);
}

static inline bool add_size(Reader *reader) {
  return !wants_types(reader) || send_size(reader, reader->token);
}

static inline bool add_open_size(Reader *reader) {
  return !wants_types(reader) || send_size(reader, (Span){NULL, NULL});
}

// Brackets around types count as nesting.
static inline bool enter_type(Reader *reader, TypeStep step) {
  return descend(reader, CONTAINER_ARRAY) && open_type_step(reader, step);
}

static inline bool leave_type(Reader *reader) {
  reader->level--;
  return close_type_step(reader);
}

#endif
