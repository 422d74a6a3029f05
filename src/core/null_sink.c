#include "sink.h"

static bool skip_open(Sink *sink, Container container, const Item *struct_name) { return true; }
static bool skip_items(Sink *sink, const Item *items, size_t count) { return true; }
static bool skip_close(Sink *sink, Container container) { return true; }
static void skip_restart(Sink *sink) {}

Sink null_sink(void) { return (Sink){skip_open, skip_items, skip_close, skip_restart, NULL}; }
