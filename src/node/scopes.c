#include "scopes.h"

enum { SCOPES_BEFORE_CHECKING_HEAP = 8 };

static bool carry(ValueSink *self, napi_value *handle, uint32_t *index, bool parking) {
  napi_env env = self->js->env;
  return !*handle || (parking ? napi_set_element(env, self->parked, (*index)++, *handle)
                              : napi_get_element(env, self->parked, (*index)++, handle)) == napi_ok;
}

static bool carry_live_handles(ValueSink *self, bool parking) {
  uint32_t index = 0;
  for (size_t i = 0; i < slot_count(self); i++)
    if (!carry(self, &slot_at(self, i)->handle, &index, parking))
      return false;
  for (Frame *frame = (Frame *)self->frames.data; frame <= innermost(self); frame++)
    if (!carry(self, &frame->built, &index, parking))
      return false;
  return true;
}

static void close_scope(ValueSink *self) {
  napi_close_handle_scope(self->js->env, self->scope);
  self->scope = NULL;
  forget_handles(self);
}

bool renew_scope(ValueSink *self) {
  napi_env env = self->js->env;
  size_t live = slot_count(self) + self->frames.length / sizeof(Frame);
  if (self->made < 16 * live) // carrying them over has to stay a small share of the work
    return true;
  if (++self->scope_count >= SCOPES_BEFORE_CHECKING_HEAP &&
      !JS_MAKE(self->js, checkHeap, js_number(self->js, 0)))
    return false;
  if ((!self->parked && napi_create_array(env, &self->parked) != napi_ok) ||
      !carry_live_handles(self, true))
    return false;
  if (self->scope)
    close_scope(self);
  self->made = 0;
  return napi_open_handle_scope(env, &self->scope) == napi_ok && carry_live_handles(self, false);
}

bool leave_scope(ValueSink *self, bool keep_values) {
  bool parked = keep_values && carry_live_handles(self, true);
  close_scope(self);
  return parked && carry_live_handles(self, false);
}
