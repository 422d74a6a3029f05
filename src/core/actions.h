// The grammar's actions. Each returns false once it has recorded a failure in the reader.
#ifndef STEVE_ACTIONS_H
#define STEVE_ACTIONS_H

#include "reader.h"

// Records a failure at the token that was read last.
bool refuse(Reader *reader, FailureReason reason, size_t allowed);

bool refuse_item_count(Reader *reader);

static inline bool sink_took(Reader *reader, bool took) {
  return took || fail_for_memory(&reader->failure);
}

static inline bool take_room(Reader *reader, size_t count) {
  reader->level->room -= (int32_t)count;
  return reader->level->room >= 0 || refuse_item_count(reader);
}

static inline bool add_items(Reader *reader, const Item *items, size_t count) {
  return take_room(reader, count) &&
         sink_took(reader, reader->sink->add(reader->sink, items, count));
}

static inline bool add_run(Reader *reader) {
  return add_items(reader, reader->run.items, reader->run.count);
}

static inline bool may_descend(Reader *reader) {
  return reader->level < reader->levels + MAX_DEPTH ||
         refuse(reader, FAILURE_DEPTH_LIMIT, MAX_DEPTH);
}

static inline bool descend(Reader *reader, Container container) {
  if (!may_descend(reader))
    return false;
  *++reader->level =
      (Level){container == CONTAINER_OBJECT ? 2 * MAX_OBJECT_MEMBERS : MAX_ARRAY_ITEMS, container};
  return true;
}

static inline bool enter(Reader *reader, Container container, const Item *struct_name) {
  return take_room(reader, 1) && descend(reader, container) &&
         sink_took(reader, reader->sink->open(reader->sink, container, struct_name));
}

static inline bool open_array(Reader *reader) { return enter(reader, CONTAINER_ARRAY, NULL); }
static inline bool open_object(Reader *reader) { return enter(reader, CONTAINER_OBJECT, NULL); }

// An array in a form that neither JSON nor Python has.
static inline bool open_steve_array(Reader *reader) {
  reader->surely_steve = true;
  return open_array(reader);
}

static inline bool open_tuple(Reader *reader) {
  reader->saw_tuple = true;
  return open_array(reader);
}

static inline bool close_container(Reader *reader) {
  Container container = (reader->level--)->container;
  return sink_took(reader, reader->sink->close(reader->sink, container));
}

static inline bool add_empty_array(Reader *reader) {
  return open_array(reader) && close_container(reader);
}

bool open_struct(Reader *reader, const char *name);

bool add_rows(Reader *reader);
bool add_object_rows(Reader *reader);
bool add_struct_rows(Reader *reader, const char *name);

static inline bool add_steve_rows(Reader *reader) {
  reader->surely_steve = true;
  return add_rows(reader);
}

static inline bool add_tuple_rows(Reader *reader) {
  reader->saw_tuple = true;
  return add_rows(reader);
}

bool add_null(Reader *reader);
bool add_quoted_key(Reader *reader);
bool add_bare_key(Reader *reader, const char *name);
bool add_character(Reader *reader);
bool add_tag(Reader *reader, const char *name);
bool add_regex(Reader *reader);
bool add_exception(Reader *reader);
bool add_opaque(Reader *reader);
bool add_lambda(Reader *reader);
bool add_repeated(Reader *reader);

bool allow_truncation(Reader *reader);
bool refuse_remote_error(Reader *reader);

#endif
