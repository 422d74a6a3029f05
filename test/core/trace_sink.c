#include "trace_sink.h"

#include <math.h>

#include "properties.h"
#include "scan/number.h"
#include "scan/quoted.h"
#include "scan/unicode.h"

static void put(Sink *sink, char tag, const void *bytes, size_t size) {
  Buffer *trace = &((TraceSink *)sink)->trace;
  CHECK(buffer_append(trace, &tag, 1) && buffer_append(trace, &size, sizeof size) &&
        buffer_append(trace, bytes, size));
}

static void put_mark(Sink *sink, char tag) { put(sink, tag, "", 0); }

static void check_by_way_of_utf8(const Item *item, const uint16_t *expected, size_t count) {
  char *unescaped = calloc(item->length + TEXT_PADDING, 1);
  uint16_t *units = calloc(item->length + TEXT_PADDING, sizeof *units);
  CHECK(unescaped && units);
  Span text = item_span(item);
  if (item->flags & TEXT_ESCAPES)
    text = (Span){unescaped, unescape(unescaped, item)};
  CHECK(item->flags & TEXT_NON_ASCII || utf8_is_ascii(text));
  CHECK(utf16_from_utf8(units, text) == units + count && count == utf8_count_units(text));
  CHECK(memcmp(units, expected, count * sizeof *units) == 0);
  free(unescaped);
  free(units);
}

// Decodes as the addon does, in buffers no larger than the functions ask for.
static void put_string(Sink *sink, const Item *item) {
  const TraceSink *self = (TraceSink *)sink;
  uint16_t *units = calloc(item->length + TEXT_PADDING, sizeof *units);
  CHECK(units);
  bool has_stand_ins = self->units && item->flags & TEXT_NON_ASCII;
  const uint16_t *source = has_stand_ins ? self->units + (item->text - self->text) : NULL;
  size_t count = (size_t)(decode_units(units, item, source) - units);
  put(sink, item->kind == ITEM_KEY ? 'k' : 's', units, count * sizeof *units);
  if (!has_stand_ins)
    check_by_way_of_utf8(item, units, count);
  free(units);
}

static void put_word(Sink *sink, ItemKind kind, const Word word) {
  Item item = plain_item(kind, word_span(word));
  put_string(sink, &item);
}

static void put_not_finite(Sink *sink, double number) {
  static const Word key = "$float", names[] = {"NaN", "Infinity", "-Infinity"};
  put_mark(sink, '{');
  put_word(sink, ITEM_KEY, key);
  put_word(sink, ITEM_STRING, names[isnan(number) ? 0 : 1 + (number < 0)]);
  put_mark(sink, '}');
}

static void put_big_integer(Sink *sink, const Item *item) {
  ((TraceSink *)sink)->has_big_integer = true;
  size_t negative = *item->text == '-';
  double number =
      with_sign(decimal_to_double(item->text + negative, item->length - negative), negative);
  put(sink, 'n', &number, sizeof number);
}

static bool add(Sink *sink, const Item *item, size_t count) {
  for (const Item *end = item + count; item < end; item++) {
    switch (item->kind) {
      case ITEM_NUMBER: put(sink, 'n', &item->number, sizeof item->number); break;
      case ITEM_BIGINT: put_big_integer(sink, item); break;
      case ITEM_NOT_FINITE: put_not_finite(sink, item->number); break;
      case ITEM_STRING:
      case ITEM_KEY: put_string(sink, item); break;
      case ITEM_EMPTY_ARRAY:
        put_mark(sink, '[');
        put_mark(sink, ']');
        break;
      default: put_mark(sink, (char)item->kind);
    }
  }
  return true;
}

static bool open_container(Sink *sink, Container container, const Item *struct_name) {
  static const Word type = "$type", values = "$values";
  if (container != CONTAINER_ARRAY)
    put_mark(sink, '{');
  if (struct_name) {
    put_word(sink, ITEM_KEY, type);
    put_string(sink, struct_name);
    put_word(sink, ITEM_KEY, values);
  }
  if (container != CONTAINER_OBJECT)
    put_mark(sink, '[');
  return true;
}

static bool close_container(Sink *sink, Container container) {
  if (container != CONTAINER_OBJECT)
    put_mark(sink, ']');
  if (container != CONTAINER_ARRAY)
    put_mark(sink, '}');
  return true;
}

static void restart(Sink *sink) {
  TraceSink *self = (TraceSink *)sink;
  self->trace.length = 0;
  self->has_big_integer = false;
}

TraceSink trace_sink(void) {
  return (TraceSink){
      .sink = {open_container, add, close_container, sink_add_rows_singly, restart, true}};
}
