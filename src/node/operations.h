// What lib/parse/native.js can ask of the addon. Each operation is called as (input, flags, extra).
#ifndef STEVE_OPERATIONS_H
#define STEVE_OPERATIONS_H

#include <node_api.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// One for each time that lib/parse is loaded.
typedef struct Context Context;

// NULL on failure.
Context *context_create(napi_env env, napi_value factories);
void context_destroy(Context *context);

typedef struct {
  const char *name;
  napi_callback callback; // whose data must be the Context
} OperationEntry;

// Ends with one that has no name.
extern const OperationEntry operation_entries[];

#ifdef __cplusplus
}
#endif

#endif
