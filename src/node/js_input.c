#include "js_input.h"

#include "base/bounds.h"
#include "scan/unicode.h"

// UTF-16 is the one form that N-API gives both quickly and whole. It is taken in stretches that
// stay in the processor's cache.
enum { STRETCH_UNITS = 8192 };

static ALWAYS_INLINE bool fetch(Js *js, Source *source, size_t start, size_t count) {
  source->start = start;
  source->count = 0;
  napi_value rest =
      start ? JS_MAKE(js, slice, source->string, js_number(js, (double)start)) : source->string;
  return buffer_reserve(&source->units, (count + TEXT_PADDING) * sizeof(char16_t)) &&
         napi_get_value_string_utf16(js->env, rest, (char16_t *)source->units.data, count + 1,
                                     &source->count) == napi_ok;
}

bool fetch_units(Js *js, Source *source, size_t start, size_t count) {
  // Keys are wanted when their object closes, so a little of what came before is worth having.
  size_t before = start < STRETCH_UNITS / 16 ? start : STRETCH_UNITS / 16;
  return fetch(js, source, start - before, before + count + STRETCH_UNITS / 2);
}

// For a string of more than one stretch.
static NEVER_INLINE bool prepare_long(Js *js, napi_value string, Input *input, bool *stand_ins) {
  size_t length;
  if (napi_get_value_string_utf16(js->env, string, NULL, 0, &length) != napi_ok)
    return false;
  *stand_ins &= length <= MAX_TEXT_BYTES / MAX_BYTES_PER_UNIT; // the limit is in bytes of UTF-8
  return buffer_reserve(&input->bytes, length + (size_t)STRETCH_UNITS * MAX_BYTES_PER_UNIT);
}

bool js_read_string(Js *js, napi_value string, Input *input, bool stand_ins, Source *source,
                    Failure *failure) {
  input_clear(input);
  source->input = input;
  source->string = string;
  for (size_t taken = 0;;) {
    if (!fetch(js, source, taken, STRETCH_UNITS))
      return false;
    const uint16_t *units = (const uint16_t *)source->units.data;
    size_t count = source->count;
    bool last = count < STRETCH_UNITS;
    if (!last) {
      count -= is_high_surrogate(units[count - 1]);
      if (taken == 0 && !prepare_long(js, string, input, &stand_ins))
        return false;
    }
    if (!(stand_ins ? input_add_stand_ins : input_add_units)(input, units, count, failure))
      return false;
    if (last)
      break;
    taken += count;
  }
  input_finish_units(input);
  return true;
}

bool js_read_bytes(Js *js, napi_value bytes, Input *input, Failure *failure) {
  void *data;
  size_t length;
  input_clear(input);
  return napi_get_buffer_info(js->env, bytes, &data, &length) == napi_ok &&
         input_from_bytes(input, data, length, failure);
}
