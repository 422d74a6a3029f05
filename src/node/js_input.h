// Brings a JavaScript string or Uint8Array into an Input.
#ifndef STEVE_JS_INPUT_H
#define STEVE_JS_INPUT_H

#include "js.h"
#include "scan/input.h"

// What is behind an Input's stand-ins. The string's units are fetched a stretch at a time, so that
// a long one is never held twice.
struct Source {
  const Input *input;
  napi_value string;
  Buffer units;        // the latest stretch,
  size_t start, count; // and which units those are
};

// On false, either *failure says why or an exception is pending.
bool js_read_string(Js *js, napi_value string, Input *input, bool stand_ins, Source *source,
                    Failure *failure);
bool js_read_bytes(Js *js, napi_value bytes, Input *input, Failure *failure);

// Whether the item may have stand-ins. Those from elsewhere than the input are UTF-8.
static inline bool is_from_source(const Js *js, const Item *item) {
  return js->source && item->flags & TEXT_NON_ASCII &&
         (uintptr_t)item->text - (uintptr_t)js->source->input->text.start <
             span_length(js->source->input->text);
}

bool fetch_units(Js *js, Source *source, size_t start, size_t count);

// The units of such an item, with TEXT_PADDING after them. They last until the next call. May be
// NULL.
static inline const uint16_t *source_units(Js *js, const Item *item) {
  Source *source = js->source;
  size_t start = (size_t)(item->text - source->input->text.start);
  if (UNLIKELY(start < source->start || start + item->length > source->start + source->count) &&
      !fetch_units(js, source, start, item->length))
    return NULL;
  return (const uint16_t *)source->units.data + (start - source->start);
}

#endif
