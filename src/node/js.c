#include "js.h"

#include "js_error.h"

// Weakly, so that a realm that is done with can be collected. See Bind() for what keeps them alive.
static napi_value keep_property(Js *js, napi_value object, const char *name, napi_ref *kept) {
  napi_value value;
  return napi_get_named_property(js->env, object, name, &value) == napi_ok
             ? js_checked(napi_create_reference(js->env, value, 0, kept), &value)
             : NULL;
}

bool js_init(Js *js, napi_env env, napi_value factories) {
#define AS_STRING(name) #name,
  static const char *const names[] = {FACTORIES(AS_STRING)};
  js->env = env;
  for (size_t i = 0; i < FACTORY_COUNT; i++)
    if (!keep_property(js, factories, names[i], &js->factories[i]))
      return false;
  napi_value buffer = keep_property(js, factories, "shared", &js->shared_buffer);
  return buffer && napi_get_arraybuffer_info(env, buffer, &js->shared, &js->shared_size) == napi_ok;
}

static void release(Js *js, napi_ref kept) {
  if (kept)
    napi_delete_reference(js->env, kept);
}

void js_free(Js *js) {
  for (size_t i = 0; i < FACTORY_COUNT; i++)
    release(js, js->factories[i]);
  release(js, js->shared_buffer);
}

napi_value js_make(Js *js, Factory factory, size_t count, const napi_value *arguments) {
  for (size_t i = 0; i < count; i++)
    if (!arguments[i])
      return NULL;
  napi_value callee, result;
  if (napi_get_reference_value(js->env, js->factories[factory], &callee) != napi_ok)
    return NULL;
  // The factories ignore `this`, so the function itself stands in for it.
  return js_checked(napi_call_function(js->env, callee, callee, count, arguments, &result),
                    &result);
}

void js_throw(Js *js, const Input *input, Failure *failure) {
  bool pending = false;
  if (napi_is_exception_pending(js->env, &pending) != napi_ok || pending)
    return;
  fail_for_memory(failure);
  napi_value error = js_error(js, input, failure);
  if (error)
    napi_throw(js->env, error);
  else // does nothing if making the error threw
    napi_throw_range_error(js->env, "ERR_STEVE_MEMORY", "Out of memory");
}
