// The allocator that every build links. New blocks are zeroed, and freed ones are poisoned and never reused, so an
// uninitialised or dangling pointer behaves the same way on every run.
#ifndef FAIRMARK_HEAP_H
#define FAIRMARK_HEAP_H

#include <cstddef>

namespace fairmark {

struct Block {
  char* start;
  std::size_t size;
  bool live;
};

constexpr long kNoBlock = -1;

// Blocks are numbered in the order that they were made. Gives kNoBlock for an address that is in none.
long block_at(const void* address);

const Block& block(long number);

}  // namespace fairmark

#endif
