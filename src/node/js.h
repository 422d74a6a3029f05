// The addon's side of lib/parse/factories.js, and the N-API calls that everything here shares.
// A function that returns a napi_value returns NULL when an exception is pending or memory ran out.
#ifndef STEVE_JS_H
#define STEVE_JS_H

#include <node_api.h>

#include "base/buffer.h"
#include "base/failure.h"
#include "sinks/sink.h"

#define FACTORIES(X)                                                                               \
  X(noParts)                                                                                       \
  X(buildParts)                                                                                    \
  X(joinParts)                                                                                     \
  X(buildLast)                                                                                     \
  X(defineShape)                                                                                   \
  X(bigint)                                                                                        \
  X(pair)                                                                                          \
  X(slice)                                                                                         \
  X(heapHasRoom)                                                                                   \
  X(demandHeapRoom)                                                                                \
  X(error)

typedef enum {
#define AS_CONSTANT(name) FACTORY_##name,
  FACTORIES(AS_CONSTANT)
#undef AS_CONSTANT
      FACTORY_COUNT
} Factory;

typedef struct Source Source;

// One for each time that lib/parse is loaded: in the main thread, a worker or a `vm` context.
typedef struct {
  napi_env env;
  napi_ref factories[FACTORY_COUNT];
  napi_ref shared_buffer;
  void *shared; // its bytes
  size_t shared_size;
  Source *source;         // while values are built from an Input that has stand-ins
  size_t unchecked_bytes; // made since the heap was last looked at
} Js;

bool js_init(Js *js, napi_env env, napi_value factories);
void js_free(Js *js);

static inline napi_value js_checked(napi_status status, const napi_value *result) {
  return status == napi_ok ? *result : NULL;
}

// Calls a factory, or passes on the failure of any argument.
napi_value js_make(Js *js, Factory factory, size_t count, const napi_value *arguments);

#define JS_MAKE(js, factory, ...)                                                                  \
  js_make(js, FACTORY_##factory, COUNT_OF(((napi_value[]){__VA_ARGS__})),                          \
          (napi_value[]){__VA_ARGS__})

static inline napi_value js_number(Js *js, double number) {
  napi_value result;
  return js_checked(napi_create_double(js->env, number, &result), &result);
}

static inline napi_value js_null(Js *js) {
  napi_value result;
  return js_checked(napi_get_null(js->env, &result), &result);
}

// These two are for short strings. js_text.h has the rest.

static inline napi_value js_ascii(Js *js, const char *text, size_t length) {
  napi_value result;
  return js_checked(napi_create_string_latin1(js->env, text, length, &result), &result);
}

static inline napi_value js_units(Js *js, const uint16_t *units, size_t length) {
  napi_value result;
  return js_checked(napi_create_string_utf16(js->env, units, length, &result), &result);
}

#endif
