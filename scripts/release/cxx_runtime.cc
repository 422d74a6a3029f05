// All that node-addon-api needs of a C++ library, so that a released binary depends on none.
#include <node_api.h>

#include <cstdlib>

void *operator new(std::size_t size) {
  void *memory = std::malloc(size ? size : 1);
  // As std::bad_alloc is in a build without exceptions.
  if (!memory)
    napi_fatal_error("steve-parse", NAPI_AUTO_LENGTH, "out of memory", NAPI_AUTO_LENGTH);
  return memory;
}

void *operator new[](std::size_t size) { return operator new(size); }

void operator delete(void *memory) noexcept { std::free(memory); }
void operator delete(void *memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete[](void *memory) noexcept { std::free(memory); }
void operator delete[](void *memory, std::size_t /*size*/) noexcept { std::free(memory); }
