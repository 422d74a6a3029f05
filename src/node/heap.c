#include "heap.h"

// N-API has no call for this, but V8 does it at once on hearing of much memory outside its heap.
static bool collect_garbage(Js *js) {
  const int64_t much = 1LL << 40;
  int64_t total;
  return napi_adjust_external_memory(js->env, much, &total) == napi_ok &&
         napi_adjust_external_memory(js->env, -much, &total) == napi_ok;
}

bool heap_check(Js *js, size_t bytes) {
  napi_value needed = js_number(js, (double)bytes), answer = JS_MAKE(js, heapHasRoom, needed);
  bool has_room;
  if (!answer || napi_get_value_bool(js->env, answer, &has_room) != napi_ok)
    return false;
  if (!has_room && !(collect_garbage(js) && JS_MAKE(js, demandHeapRoom, needed)))
    return false;
  js->unchecked_bytes = 0;
  return true;
}
