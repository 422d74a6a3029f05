#include "js_input.h"

#include "scan/unicode.h"

// UTF-16 is the one form that N-API gives both quickly and whole. It is taken in pieces that stay
// in the processor's cache, so a long string is never held at twice its size.
enum { PIECE_UNITS = 8192 };

static bool reserve_for_string(Js *js, napi_value string, Input *input, Failure *failure) {
  size_t length;
  return napi_get_value_string_utf16(js->env, string, NULL, 0, &length) == napi_ok &&
         (buffer_reserve(&input->bytes, length + (size_t)PIECE_UNITS * MAX_BYTES_PER_UNIT) ||
          fail_for_memory(failure));
}

bool js_read_string(Js *js, napi_value string, Input *input, Failure *failure) {
  input->bytes.length = 0;
  napi_value rest = string;
  for (size_t taken = 0;;) {
    char16_t units[PIECE_UNITS + TEXT_PADDING];
    size_t count;
    if (napi_get_value_string_utf16(js->env, rest, units, PIECE_UNITS + 1, &count) != napi_ok)
      return false;
    bool last = count < PIECE_UNITS;
    if (!last) {
      count -= is_high_surrogate(units[count - 1]);
      if (taken == 0 && !reserve_for_string(js, string, input, failure))
        return false;
    }
    if (!input_add_units(input, units, count, failure))
      return false;
    if (last)
      break;
    taken += count;
    rest = JS_MAKE(js, slice, string, js_number(js, (double)taken));
  }
  input_finish_units(input);
  return true;
}

bool js_read_bytes(Js *js, napi_value bytes, Input *input, Failure *failure) {
  void *data;
  size_t length;
  input->bytes.length = 0;
  return napi_get_typedarray_info(js->env, bytes, NULL, &length, &data, NULL, NULL) == napi_ok &&
         input_from_bytes(input, data, length, failure);
}
