#include "js_text.h"

#include "heap.h"
#include "js_error.h"
#include "scan/quoted.h"
#include "scan/unicode.h"

// V8's longest string.
enum { MAX_STRING_UNITS = (1 << 29) - 24 };

enum { TEXT_ESCAPES = TEXT_JSON_ESCAPES | TEXT_STEVE_ESCAPES };

static bool may_make(Js *js, size_t length, size_t unit_size) {
  if (length <= MAX_STRING_UNITS)
    return heap_reserve(js, length * unit_size);
  js_throw(js, NULL, &(Failure){.reason = FAILURE_RESULT_LIMIT, .allowed = MAX_STRING_UNITS});
  return false;
}

static napi_value long_ascii(Js *js, const char *text, size_t length) {
  return may_make(js, length, 1) ? js_ascii(js, text, length) : NULL;
}

size_t write_ascii(char *out, const Item *item) {
  if (item->flags & TEXT_ESCAPES)
    return (size_t)(unescape(out, item) - out);
  memcpy(out, item->text, item->length);
  return item->length;
}

size_t write_units(uint16_t *out, const Item *item, char *scratch) {
  Span text =
      item->flags & TEXT_ESCAPES ? (Span){scratch, unescape(scratch, item)} : item_span(item);
  return (size_t)(utf16_from_utf8(out, text) - out);
}

static napi_value decoded_string(Js *js, const Item *item, Buffer *room) {
  size_t size = (size_t)item->length + TEXT_PADDING;
  if (!(item->flags & TEXT_NON_ASCII))
    return buffer_reserve(room, size) ? long_ascii(js, room->data, write_ascii(room->data, item))
                                      : NULL;

  // N-API's own UTF-8 decoding is slower, and would replace lone surrogates.
  if (!buffer_reserve(room, (item->flags & TEXT_ESCAPES ? 3 : 2) * size))
    return NULL;
  uint16_t *units = (uint16_t *)room->data;
  size_t length = write_units(units, item, (char *)(units + size));
  return may_make(js, length, sizeof *units) ? js_units(js, units, length) : NULL;
}

napi_value js_string(Js *js, const Item *item) {
  if (!(item->flags & (TEXT_ESCAPES | TEXT_NON_ASCII)))
    return long_ascii(js, item->text, item->length);
  Buffer room = {0};
  napi_value string = decoded_string(js, item, &room);
  buffer_free(&room);
  return string;
}

napi_value js_text(Js *js, Span text) {
  size_t length = span_length(text);
  if (utf8_is_ascii(text))
    return long_ascii(js, text.start, length);
  // Found out now, a text that is too long costs no memory, and any other fits an Item.
  if (length > MAX_STRING_UNITS && !may_make(js, utf8_count_units(text), sizeof(uint16_t)))
    return NULL;
  return js_string(js, &(Item){{text.start}, (uint32_t)length, ITEM_STRING, TEXT_NON_ASCII});
}

napi_value js_bigint(Js *js, const Item *item) {
  return JS_MAKE(js, bigint, long_ascii(js, item->text, item->length));
}
