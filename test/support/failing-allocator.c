// Preloaded on glibc, this makes the addon's allocation number $STEVE_FAIL_AT fail. It counts from
// when that variable changes, and sets STEVE_FAILED once it has struck.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include <dlfcn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static bool must_fail(const void *caller) {
  static long target, count;
  Dl_info library;
  if (!dladdr(caller, &library) || !strstr(library.dli_fname, ".node"))
    return false;
  const char *setting = getenv("STEVE_FAIL_AT");
  long wanted = setting ? strtol(setting, NULL, 10) : 0;
  count = wanted == target ? count + 1 : 1;
  target = wanted;
  return count == target && setenv("STEVE_FAILED", "1", true) == 0;
}

void *calloc(size_t count, size_t size) {
  return must_fail(__builtin_return_address(0)) ? NULL : __libc_calloc(count, size);
}

void *realloc(void *old, size_t size) {
  return must_fail(__builtin_return_address(0)) ? NULL : __libc_realloc(old, size);
}
