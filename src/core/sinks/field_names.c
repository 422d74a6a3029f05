#include "sinks/field_names.h"

#include <stdlib.h>

#include "scan/quoted.h"

typedef struct {
  Span name;
  size_t first_key;
  size_t field_count;
} Layout;

typedef struct {
  const Layout *layout; // NULL unless it is a struct with named fields
  Span name;            // in the input
  size_t value_count;
} OpenContainer;

static Item type_key(void) {
  static const Word word = "$type";
  return plain_item(ITEM_KEY, word_span(word));
}

static int compare_names(const void *left, const void *right) {
  Span a = ((const Layout *)left)->name, b = ((const Layout *)right)->name;
  if (span_length(a) != span_length(b))
    return span_length(a) < span_length(b) ? -1 : 1;
  return memcmp(a.start, b.start, span_length(a));
}

static size_t layout_count(const FieldNames *self) { return self->layouts.length / sizeof(Layout); }

static OpenContainer *innermost(const FieldNames *self) {
  return (OpenContainer *)buffer_end(&self->open) - 1;
}

// Values past the last field are only counted, so that the error can say how many there were.
static bool name_next_value(FieldNames *self) {
  OpenContainer *container = innermost(self);
  size_t index = container->value_count++;
  if (!container->layout)
    return true;
  const Item *keys = (const Item *)self->keys.data;
  Item key = index < container->layout->field_count ? keys[container->layout->first_key + index]
                                                    : type_key();
  return self->next->add(self->next, &key, 1);
}

static bool add(Sink *sink, const Item *items, size_t count) {
  FieldNames *self = (FieldNames *)sink;
  if (!innermost(self)->layout)
    return self->next->add(self->next, items, count);
  for (size_t i = 0; i < count; i++)
    if (!name_next_value(self) || !self->next->add(self->next, &items[i], 1))
      return false;
  return true;
}

static bool open_container(Sink *sink, Container container, const Item *struct_name) {
  FieldNames *self = (FieldNames *)sink;
  OpenContainer opened = {0};
  if (struct_name) {
    opened.name = item_span(struct_name);
    opened.layout = bsearch(&(Layout){.name = opened.name}, self->layouts.data, layout_count(self),
                            sizeof(Layout), compare_names);
  }
  if (!name_next_value(self) || !buffer_append(&self->open, &opened, sizeof opened))
    return false;
  if (!opened.layout)
    return self->next->open(self->next, container, struct_name);
  return self->next->open(self->next, CONTAINER_OBJECT, NULL) &&
         self->next->add(self->next, (Item[]){type_key(), *struct_name}, 2);
}

static bool close_container(Sink *sink, Container container) {
  FieldNames *self = (FieldNames *)sink;
  OpenContainer closed = *innermost(self);
  self->open.length -= sizeof closed;
  if (!closed.layout)
    return self->next->close(self->next, container);
  if (closed.value_count == closed.layout->field_count)
    return self->next->close(self->next, CONTAINER_OBJECT);
  return fail(self->failure, (Failure){.reason = FAILURE_FIELD_COUNT,
                                       .text = closed.name,
                                       .allowed = closed.layout->field_count,
                                       .found = closed.value_count});
}

static void restart(Sink *sink) {
  FieldNames *self = (FieldNames *)sink;
  self->open.length = sizeof(OpenContainer);
  self->next->restart(self->next);
}

static Span next_cell(const char *start) {
  const char *p = start;
  while (*p != '\t' && !is_line_end(*p))
    p++;
  return (Span){start, p};
}

static bool read_table(FieldNames *self, Span table) {
  for (const char *p = table.start; p < table.end; p++) {
    Layout layout = {.name = next_cell(p), .first_key = self->keys.length / sizeof(Item)};
    for (p = layout.name.end; *p == '\t'; layout.field_count++) {
      Span field = next_cell(p + 1);
      Item key = literal_item(field);
      key.kind = ITEM_KEY;
      if (!buffer_append(&self->keys, &key, sizeof key))
        return false;
      p = field.end;
    }
    if (!buffer_append(&self->layouts, &layout, sizeof layout))
      return false;
  }
  return true;
}

bool field_names_start(FieldNames *names, Span table, Sink *next, Failure *failure) {
  names->sink = (Sink){open_container,       add,     close_container,
                       sink_add_rows_singly, restart, next->wants_doubles};
  names->next = next;
  names->failure = failure;
  names->layouts.length = names->keys.length = names->open.length = 0;
  OpenContainer whole_text = {0};
  if (!buffer_reserve(&names->layouts, 0) || !read_table(names, table) ||
      !buffer_append(&names->open, &whole_text, sizeof whole_text))
    return fail_for_memory(failure);
  qsort(names->layouts.data, layout_count(names), sizeof(Layout), compare_names);
  return true;
}

void field_names_free(FieldNames *names) {
  buffer_free(&names->layouts);
  buffer_free(&names->keys);
  buffer_free(&names->open);
}
