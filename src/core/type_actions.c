#include "type_actions.h"

bool send_step_start(Reader *reader, TypeStep step) {
  static const Word names[] = {
      [STEP_LIST] = "list",   [STEP_GROUP] = "group",   [STEP_PARAMETERS] = "parameters",
      [STEP_ARRAY] = "array", [STEP_VECTOR] = "vector", [STEP_REFERENCE] = "reference",
  };
  Item name = plain_item(ITEM_STRING, word_span(names[step]));
  return sink_took(reader, reader->sink->open(reader->sink, CONTAINER_STRUCT, &name));
}

static bool send(Reader *reader, Item item) {
  return sink_took(reader, reader->sink->add(reader->sink, &item, 1));
}

// The first character may be a pattern's `?` or `'`.
bool send_type_name(Reader *reader, const char *name) {
  return send(reader, plain_item(ITEM_STRING, (Span){name, name_parts_end(name + 1)}));
}

bool send_size(Reader *reader, Span digits) {
  return send(reader, digits.start ? plain_item(ITEM_STRING, digits) : (Item){.kind = ITEM_NULL});
}
