#include "js_text.h"

#include "heap.h"
#include "js_error.h"
#include "js_input.h"
#include "scan/quoted.h"
#include "scan/unicode.h"

// V8's longest string.
enum { MAX_STRING_UNITS = (1 << 29) - 24 };

static bool may_make(Js *js, size_t length, size_t unit_size) {
  if (length <= MAX_STRING_UNITS)
    return heap_reserve(js, length * unit_size);
  js_throw(js, NULL, &(Failure){.reason = FAILURE_RESULT_LIMIT, .allowed = MAX_STRING_UNITS});
  return false;
}

static napi_value long_ascii(Js *js, const char *text, size_t length) {
  return may_make(js, length, 1) ? js_ascii(js, text, length) : NULL;
}

static napi_value decoded_string(Js *js, const Item *item, Buffer *room) {
  size_t size = (size_t)item->length + TEXT_PADDING;
  if (!(item->flags & TEXT_NON_ASCII))
    return buffer_reserve(room, size)
               ? long_ascii(js, room->data, (size_t)(unescape(room->data, item) - room->data))
               : NULL;

  // N-API's own UTF-8 decoding is slower, and would replace lone surrogates.
  const uint16_t *units = NULL;
  if (is_from_source(js, item) && !(units = source_units(js, item)))
    return NULL;
  size_t length = item->length;
  if (!units || item->flags & TEXT_ESCAPES) {
    if (!buffer_reserve(room, size * sizeof *units))
      return NULL;
    uint16_t *decoded = (uint16_t *)room->data;
    length = (size_t)(decode_units(decoded, item, units) - decoded);
    units = decoded;
  }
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
