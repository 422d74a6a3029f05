#include "js.h"

#include "scan/quoted.h"
#include "scan/unicode.h"

bool js_keep(Js *js, Kept *kept, napi_value value) {
  *kept = (Kept){0};
  return napi_create_reference(js->env, value, 1, &kept->reference) == napi_ok;
}

void js_release(Js *js, Kept *kept) {
  if (kept->reference)
    napi_delete_reference(js->env, kept->reference);
  *kept = (Kept){0};
}

bool js_init(Js *js, napi_env env, napi_value factories) {
#define AS_STRING(name) #name,
  static const char *const names[] = {FACTORIES(AS_STRING)};
  js->env = env;
  js->scope = 1;
  napi_value value;
  for (size_t i = 0; i < FACTORY_COUNT; i++)
    if (napi_get_named_property(env, factories, names[i], &value) != napi_ok ||
        !js_keep(js, &js->factories[i], value))
      return false;
  return napi_get_named_property(env, factories, "sharedNumbers", &value) == napi_ok &&
         napi_get_typedarray_info(env, value, NULL, &js->number_capacity, (void **)&js->numbers,
                                  NULL, NULL) == napi_ok &&
         js_keep(js, &js->numbers_array, value);
}

void js_free(Js *js) {
  for (size_t i = 0; i < FACTORY_COUNT; i++)
    js_release(js, &js->factories[i]);
  js_release(js, &js->numbers_array);
  buffer_free(&js->unescaped);
  buffer_free(&js->widened);
}

napi_value js_make(Js *js, Factory factory, size_t count, const napi_value *arguments) {
  for (size_t i = 0; i < count; i++)
    if (!arguments[i])
      return NULL;
  return js_call(js, &js->factories[factory], count, arguments);
}

// N-API's own UTF-8 decoding is slower, and would replace lone surrogates.
static napi_value widened_string(Js *js, Span text) {
  if (!buffer_reserve(&js->widened, (span_length(text) + TEXT_PADDING) * sizeof(char16_t)))
    return NULL;
  char16_t *units = (char16_t *)js->widened.data;
  size_t count = (size_t)(utf16_from_utf8(units, text) - units);
  napi_value result;
  return js_checked(napi_create_string_utf16(js->env, units, count, &result), &result);
}

napi_value js_text(Js *js, Span text) {
  return utf8_is_ascii(text) ? js_ascii(js, text.start, span_length(text))
                             : widened_string(js, text);
}

napi_value js_decoded_string(Js *js, const Item *item) {
  Span text = item_span(item);
  if (item->flags & (TEXT_JSON_ESCAPES | TEXT_STEVE_ESCAPES)) {
    if (!buffer_reserve(&js->unescaped, item->length + TEXT_PADDING))
      return NULL;
    text = (Span){js->unescaped.data, unescape(js->unescaped.data, item)};
  }
  return item->flags & TEXT_NON_ASCII ? widened_string(js, text)
                                      : js_ascii(js, text.start, span_length(text));
}

napi_value js_bigint(Js *js, const Item *item) {
  return JS_MAKE(js, bigint, js_ascii(js, item->text, item->length));
}
