// The addon's side of lib/parse/factories.js, and the N-API calls that everything here shares.
// A function that returns a napi_value returns NULL when an exception is pending or memory ran out.
#ifndef STEVE_JS_H
#define STEVE_JS_H

#include <node_api.h>

#include "base/buffer.h"
#include "base/failure.h"
#include "sinks/sink.h"

#define FACTORIES(X)                                                                               \
  X(array)                                                                                         \
  X(rows)                                                                                          \
  X(numbers)                                                                                       \
  X(numberRows)                                                                                    \
  X(join)                                                                                          \
  X(members)                                                                                       \
  X(struct)                                                                                        \
  X(arrayShape)                                                                                    \
  X(objectShape)                                                                                   \
  X(structShape)                                                                                   \
  X(bigint)                                                                                        \
  X(checkHeap)                                                                                     \
  X(slice)                                                                                         \
  X(error)

typedef enum {
#define AS_CONSTANT(name) FACTORY_##name,
  FACTORIES(AS_CONSTANT)
#undef AS_CONSTANT
      FACTORY_COUNT
} Factory;

// A JavaScript value that outlives calls, with its handle in the current scope once that is known.
typedef struct {
  napi_ref reference;
  napi_value handle;
  uint64_t scope;
} Kept;

// One for each Node environment: the main thread, and every worker.
typedef struct {
  napi_env env;
  uint64_t scope; // changes whenever handles become invalid
  Kept factories[FACTORY_COUNT];
  Kept numbers_array;
  double *numbers; // that Float64Array, which the factories read
  size_t number_capacity;
  Buffer unescaped, widened;
} Js;

bool js_init(Js *js, napi_env env, napi_value factories);
void js_free(Js *js);

bool js_keep(Js *js, Kept *kept, napi_value value);
void js_release(Js *js, Kept *kept);

static inline napi_value js_checked(napi_status status, const napi_value *result) {
  return status == napi_ok ? *result : NULL;
}

static inline napi_value js_handle(Js *js, Kept *kept) {
  if (kept->scope != js->scope) {
    if (napi_get_reference_value(js->env, kept->reference, &kept->handle) != napi_ok)
      return NULL;
    kept->scope = js->scope;
  }
  return kept->handle;
}

// No argument may be NULL. The factories ignore `this`, so the function itself stands in for it.
static inline napi_value js_call(Js *js, Kept *function, size_t count,
                                 const napi_value *arguments) {
  napi_value callee = js_handle(js, function), result;
  return js_checked(napi_call_function(js->env, callee, callee, count, arguments, &result),
                    &result);
}

// Like js_call(), but passes on the failure of any argument.
napi_value js_make(Js *js, Factory factory, size_t count, const napi_value *arguments);

#define JS_MAKE(js, factory, ...)                                                                  \
  js_make(js, FACTORY_##factory, COUNT_OF(((napi_value[]){__VA_ARGS__})),                          \
          (napi_value[]){__VA_ARGS__})

static inline napi_value js_number(Js *js, double number) {
  napi_value result;
  // V8 makes a small integer in half the time. Comparing bits keeps -0 a double.
  int32_t small = number > INT32_MIN && number < INT32_MAX ? (int32_t)number : 0;
  double same = small;
  return js_checked(load_eight((char *)&same) == load_eight((char *)&number)
                        ? napi_create_int32(js->env, small, &result)
                        : napi_create_double(js->env, number, &result),
                    &result);
}

static inline napi_value js_null(Js *js) {
  napi_value result;
  return js_checked(napi_get_null(js->env, &result), &result);
}

static inline napi_value js_boolean(Js *js, bool value) {
  napi_value result;
  return js_checked(napi_get_boolean(js->env, value, &result), &result);
}

static inline napi_value js_ascii(Js *js, const char *text, size_t length) {
  napi_value result;
  return js_checked(napi_create_string_latin1(js->env, text, length, &result), &result);
}

// The text needs TEXT_PADDING after it.
napi_value js_text(Js *js, Span text);

napi_value js_decoded_string(Js *js, const Item *item);

static inline napi_value js_string(Js *js, const Item *item) {
  return item->flags ? js_decoded_string(js, item) : js_ascii(js, item->text, item->length);
}

napi_value js_bigint(Js *js, const Item *item);

#endif
