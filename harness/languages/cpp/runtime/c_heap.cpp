// A class's own calls of malloc are linked to these, so that a snapshot sees such nodes too.
#include <algorithm>
#include <cstring>
#include <new>

#include "heap.h"

extern "C" {

void __real_free(void* address);
void* __real_realloc(void* address, std::size_t size);

void* __wrap_malloc(std::size_t size) { return ::operator new(size, std::nothrow); }

void* __wrap_calloc(std::size_t count, std::size_t size) {
  std::size_t bytes;
  return __builtin_mul_overflow(count, size, &bytes) ? nullptr : __wrap_malloc(bytes);
}

// The C library makes blocks of its own, as in strdup.
void __wrap_free(void* address) {
  if (fairmark::block_at(address) == fairmark::kNoBlock) return __real_free(address);
  ::operator delete(address);
}

void* __wrap_realloc(void* address, std::size_t size) {
  if (address == nullptr) return __wrap_malloc(size);
  const long number = fairmark::block_at(address);
  if (number == fairmark::kNoBlock) return __real_realloc(address, size);
  void* moved = __wrap_malloc(size);
  if (moved == nullptr) return nullptr;
  std::memcpy(moved, address, std::min(size, fairmark::block(number).size));
  ::operator delete(address);
  return moved;
}
}
