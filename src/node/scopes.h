// Every garbage collection visits every handle, so one handle scope for a long text would take
// quadratic time. A new scope is started now and then, and the waiting values are carried over.
#ifndef STEVE_SCOPES_H
#define STEVE_SCOPES_H

#include "value_stack.h"

enum { VALUES_PER_SCOPE = 32768 };

static inline void forget_handles(ValueSink *self) {
  self->js->scope++;
  self->made = 0;
  memset(self->constants, 0, sizeof self->constants);
}

bool renew_scope(ValueSink *self);

// Goes back to the caller's scope. False unless the waiting values came along.
bool leave_scope(ValueSink *self, bool keep_values);

#endif
