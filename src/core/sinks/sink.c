#include "sinks/sink.h"

bool sink_add_rows_singly(Sink *sink, const Rows *rows) {
  for (size_t i = 0; i < rows->count; i += rows->width)
    if (!sink->open(sink, rows->container, rows->struct_name) ||
        !sink->add(sink, &rows->items[i], rows->width) || !sink->close(sink, rows->container))
      return false;
  return true;
}

static bool skip_open(Sink *sink, Container container, const Item *struct_name) { return true; }
static bool skip_items(Sink *sink, const Item *items, size_t count) { return true; }
static bool skip_close(Sink *sink, Container container) { return true; }
static bool skip_rows(Sink *sink, const Rows *rows) { return true; }
static void skip_restart(Sink *sink) {}

Sink null_sink(void) {
  return (Sink){skip_open, skip_items, skip_close, skip_rows, skip_restart, false};
}
