#include "heap.h"

#include <sys/mman.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

namespace fairmark {
namespace {

// Address space only: the sandbox's limit on real memory is reached long before this is.
constexpr std::size_t kArenaBytes = std::size_t{4} << 30;
constexpr std::size_t kAlignment = 16;
// A gap after each block, so that a pointer just past one does not look like a link to the next.
constexpr std::size_t kGapBytes = 16;
constexpr std::size_t kMostBlocks = kArenaBytes / (kAlignment + kGapBytes);
// Eight of these make an address that no processor accepts.
constexpr int kPoison = 0xDD;

char* arena = nullptr;
std::size_t used_bytes = 0;
Block* blocks = nullptr;
long block_count = 0;
std::atomic_flag busy = ATOMIC_FLAG_INIT;

struct Lock {
  Lock() {
    while (busy.test_and_set(std::memory_order_acquire)) {
    }
  }
  ~Lock() { busy.clear(std::memory_order_release); }
};

void* reserve(std::size_t bytes) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) std::abort();
  return memory;
}

void* allocate(std::size_t size) {
  Lock lock;
  if (arena == nullptr) {
    arena = static_cast<char*>(reserve(kArenaBytes));
    blocks = static_cast<Block*>(reserve(kMostBlocks * sizeof(Block)));
  }
  if (size > kArenaBytes || used_bytes + size + kAlignment + kGapBytes > kArenaBytes) throw std::bad_alloc();
  char* start = arena + used_bytes;
  used_bytes += (size / kAlignment + 1) * kAlignment + kGapBytes;
  blocks[block_count++] = Block{start, size > 0 ? size : 1, true};
  return start;
}

void release(void* address) {
  if (address == nullptr) return;
  Lock lock;
  const long number = block_at(address);
  if (number == kNoBlock || !blocks[number].live) {
    std::fputs(number == kNoBlock ? "delete of memory that new did not make\n" : "memory deleted twice\n", stderr);
    std::abort();
  }
  blocks[number].live = false;
  std::memset(blocks[number].start, kPoison, blocks[number].size);
}

}  // namespace

long block_at(const void* address) {
  const char* byte = static_cast<const char*>(address);
  if (arena == nullptr || byte < arena || byte >= arena + used_bytes) return kNoBlock;
  long low = 0;
  long high = block_count;
  while (high - low > 1) {
    const long middle = (low + high) / 2;
    if (blocks[middle].start <= byte) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return byte < blocks[low].start + blocks[low].size ? low : kNoBlock;
}

const Block& block(long number) { return blocks[number]; }

}  // namespace fairmark

// The library's array and nothrow forms all come through these.
void* operator new(std::size_t size) { return fairmark::allocate(size); }
void operator delete(void* address) noexcept { fairmark::release(address); }
void operator delete(void* address, std::size_t) noexcept { fairmark::release(address); }
