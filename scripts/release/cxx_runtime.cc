// All that node-addon-api needs of a C++ library, so that a released binary depends on none.
#include <cstdlib>

void *operator new(std::size_t size) {
  void *memory = std::malloc(size ? size : 1);
  if (!memory)
    std::abort(); // as std::bad_alloc does in a build without exceptions
  return memory;
}

void *operator new[](std::size_t size) { return operator new(size); }

void operator delete(void *memory) noexcept { std::free(memory); }
void operator delete(void *memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete[](void *memory) noexcept { std::free(memory); }
void operator delete[](void *memory, std::size_t /*size*/) noexcept { std::free(memory); }
