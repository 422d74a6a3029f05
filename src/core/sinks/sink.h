// Where the grammar's actions send what they read. One sink builds JavaScript values, one writes
// JSON, and one does nothing.
#ifndef STEVE_SINK_H
#define STEVE_SINK_H

#include "scan/item.h"

typedef enum {
  CONTAINER_ARRAY,
  CONTAINER_OBJECT, // holds keys and values in turn
  CONTAINER_STRUCT, // { $type: name, $values: [...] }
} Container;

// Containers of one kind and name, that each hold `width` of the items.
typedef struct {
  Container container;
  const Item *struct_name;
  const Item *items;
  size_t count, width;
} Rows;

// A sink that returns false has run out of memory, or has recorded a failure of its own.
typedef struct Sink Sink;
struct Sink {
  bool (*open)(Sink *sink, Container container, const Item *struct_name);
  bool (*add)(Sink *sink, const Item *items, size_t count);
  bool (*close)(Sink *sink, Container container);
  bool (*add_rows)(Sink *sink, const Rows *rows);
  // Forgets the text so far, which is about to be read again in the other dialect.
  void (*restart)(Sink *sink);
  bool wants_doubles; // for numbers, in place of their text
};

// An `add_rows` for sinks that have no quicker way.
bool sink_add_rows_singly(Sink *sink, const Rows *rows);

Sink null_sink(void);

#endif
