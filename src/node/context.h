// The memory that calls reuse, and the life of one call: its arguments, its input and its error.
#ifndef STEVE_CONTEXT_H
#define STEVE_CONTEXT_H

#include "js_input.h"
#include "operations.h"
#include "reader.h"
#include "scan/input.h"
#include "sinks/field_names.h"
#include "sinks/json_sink.h"
#include "value_sink.h"

// The same bits as in lib/parse/options.js.
enum {
  FLAG_DIALECT = 3,
  FLAG_PARTIAL = 1 << 2,
  FLAG_BIGINT = 1 << 3,
  FLAG_STRUCTS = 1 << 4,
  FLAG_BYTES_IN = 1 << 5,
  FLAG_BYTES_OUT = 1 << 6,
  FLAG_POSITIONS = 1 << 7,
  FLAG_TABS = 1 << 8,
  FLAG_WITH_POINT = 1 << 9, // this one is in lib/mu/join.js
};

typedef struct {
  Reader *reader;
  Input input;
  Source source;
  Input struct_table;
  Source table_source;
  FieldNames field_names;
  JsonSink json;
} Workspace;

struct Context {
  Js js;
  Workspace *idle; // NULL during a call; one made while an error is being made gets its own
  ValueSink values;
};

typedef struct {
  Context *context;
  Js *js;
  Workspace *space;
  Failure *failure;
  uint32_t flags;
  napi_value extra; // the table of structs, the width of an indent, or numbers
} Call;

// Returns its result, or NULL with a failure recorded or an exception pending.
typedef napi_value Operation(Call *call);

// How an operation takes a string: see scan/input.h.
typedef enum { ONLY_UTF8, MAY_HAVE_STAND_INS } InputForm;

// Reads the arguments and the input, runs the operation, and throws if it fails.
napi_value call_operation(napi_env env, napi_callback_info info, Operation *operation,
                          InputForm form);

#endif
