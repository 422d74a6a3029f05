#include "context.h"

#include <stdlib.h>

#include "js_error.h"

static void workspace_destroy(Workspace *space) {
  if (!space)
    return;
  reader_destroy(space->reader);
  buffer_free(&space->input.bytes);
  buffer_free(&space->source.units);
  buffer_free(&space->struct_table.bytes);
  buffer_free(&space->table_source.units);
  field_names_free(&space->field_names);
  json_sink_free(&space->json);
  free(space);
}

static Workspace *workspace_take(Context *context) {
  Workspace *space = context->idle;
  context->idle = NULL;
  if (space)
    return space;
  space = calloc(1, sizeof *space);
  if (space && (space->reader = reader_create()))
    return space;
  free(space);
  return NULL;
}

static void workspace_return(Context *context, Workspace *space) {
  buffer_recycle(&space->input.bytes);
  buffer_recycle(&space->source.units);
  json_sink_recycle(&space->json);
  if (UNLIKELY(context->idle))
    workspace_destroy(context->idle);
  context->idle = space;
}

Context *context_create(napi_env env, napi_value factories) {
  Context *context = calloc(1, sizeof *context);
  if (!context)
    return NULL;
  if (js_init(&context->js, env, factories) && context->js.shared_size >= sizeof(SharedMemory)) {
    value_sink_init(&context->values, &context->js);
    return context;
  }
  context_destroy(context);
  return NULL;
}

void context_destroy(Context *context) {
  workspace_destroy(context->idle);
  value_sink_free(&context->values);
  js_free(&context->js);
  free(context);
}

static napi_value read_and_run(Call *call, napi_value text, Operation *operation, InputForm form) {
  Workspace *space = call->space;
  call->failure->reason = FAILURE_NONE;
  bool loaded = call->flags & FLAG_BYTES_IN
                    ? js_read_bytes(call->js, text, &space->input, call->failure)
                    : js_read_string(call->js, text, &space->input, form == MAY_HAVE_STAND_INS,
                                     &space->source, call->failure);
  return loaded ? operation(call) : NULL;
}

napi_value call_operation(napi_env env, napi_callback_info info, Operation *operation,
                          InputForm form) {
  napi_value arguments[3];
  size_t count = COUNT_OF(arguments);
  Call call;
  if (napi_get_cb_info(env, info, &count, arguments, NULL, (void **)&call.context) != napi_ok ||
      napi_get_value_uint32(env, arguments[1], &call.flags) != napi_ok)
    return NULL;
  call.js = &call.context->js;
  call.js->unchecked_bytes = 0;
  call.extra = arguments[2];
  call.space = workspace_take(call.context);
  if (UNLIKELY(!call.space)) {
    js_throw(call.js, NULL, &(Failure){0});
    return NULL;
  }
  call.failure = &call.space->reader->failure;

  Input *input = &call.space->input;
  napi_value result = read_and_run(&call, arguments[0], operation, form);
  if (UNLIKELY(!result) && input->has_stand_ins && call.failure->reason && call.failure->text.start)
    result = read_and_run(&call, arguments[0], operation, ONLY_UTF8);
  if (!result)
    js_throw(call.js, input, call.failure);
  workspace_return(call.context, call.space);
  return result;
}
