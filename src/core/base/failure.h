// Why reading stopped, and where. lib/errors.js has the wording and the code for each reason.
#ifndef STEVE_FAILURE_H
#define STEVE_FAILURE_H

#include "base/span.h"

#define FAILURE_REASONS(X)                                                                         \
  X(NONE)                                                                                          \
  X(SYNTAX)                                                                                        \
  X(REMOTE)                                                                                        \
  X(TRUNCATED)                                                                                     \
  X(REPEATED)                                                                                      \
  X(AMBIGUOUS)                                                                                     \
  X(FIELD_COUNT)                                                                                   \
  X(ENCODING)                                                                                      \
  X(TEXT_LIMIT)                                                                                    \
  X(RESULT_LIMIT)                                                                                  \
  X(DEPTH_LIMIT)                                                                                   \
  X(ITEM_LIMIT)                                                                                    \
  X(MEMBER_LIMIT)                                                                                  \
  X(DIGIT_LIMIT)                                                                                   \
  X(NO_MEMORY)

typedef enum {
#define AS_CONSTANT(name) FAILURE_##name,
  FAILURE_REASONS(AS_CONSTANT)
#undef AS_CONSTANT
} FailureReason;

typedef struct {
  FailureReason reason;
  Span text;                // what is at fault; NULLs when it has no place in the input
  size_t allowed, found;    // a limit, or a struct's two numbers of fields
  int token;                // for SYNTAX, the grammar's symbol that was read,
  uint64_t expected_tokens; // and a bit for each that could have stood there
} Failure;

const char *failure_name(FailureReason reason);

// Records a failure unless there is one already. Returns false, for the caller to pass on.
bool fail(Failure *failure, Failure cause);

static inline bool fail_for_memory(Failure *failure) {
  return fail(failure, (Failure){.reason = FAILURE_NO_MEMORY});
}

#endif
