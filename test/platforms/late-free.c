// Preloaded into Wine 8's server, which has one thread. A program may close a pipe while another of
// its threads is flushing it, as Node does with a child's input. The server then reads the pipe's
// object just after freeing it, and crashes unless that memory is as it was.
#include <stddef.h>

enum { WAITING_BLOCKS = 1 << 16 };

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __libc_free(void *block);

void free(void *block) {
  static void *waiting[WAITING_BLOCKS];
  static size_t oldest;
  __libc_free(waiting[oldest]);
  waiting[oldest] = block;
  oldest = (oldest + 1) % WAITING_BLOCKS;
}
