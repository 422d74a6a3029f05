#include "base/failure.h"

const char *failure_name(FailureReason reason) {
#define AS_STRING(name) #name,
  static const char *const names[] = {FAILURE_REASONS(AS_STRING)};
  return names[reason];
}

bool fail(Failure *failure, Failure cause) {
  if (failure->reason == FAILURE_NONE)
    *failure = cause;
  return false;
}
