#include "heap.h"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

namespace fairmark {
namespace {

// Address space only: the sandbox's limit on memory or on CPU time is reached long before this is.
constexpr std::size_t kArenaBytes = std::size_t{64} << 30;
constexpr std::size_t kLargestBlockBytes = std::size_t{4} << 30;
constexpr std::size_t kAlignment = 16;
// A gap after each block, so that a pointer just past one does not look like a link to the next.
constexpr std::size_t kGapBytes = 16;
constexpr long kMostBlocks = long{1} << 27;
// Eight of these make an address that no processor accepts.
constexpr int kPoison = 0xDD;
// Freed memory must not count against the limit. Past this much, a chunk with no live block goes back to the system.
constexpr std::size_t kAlwaysKeptBytes = std::size_t{32} << 20;
constexpr std::size_t kChunkBytes = std::size_t{64} << 10;

char* arena = nullptr;
std::size_t used_bytes = 0;
Block* blocks = nullptr;
long block_count = 0;
std::uint16_t* live_in_chunk = nullptr;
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

std::size_t chunk_of(const char* byte) { return static_cast<std::size_t>(byte - arena) / kChunkBytes; }

bool give_back_if_unused(std::size_t chunk) {
  const bool is_filled = chunk < used_bytes / kChunkBytes;
  if (!is_filled || live_in_chunk[chunk] > 0 || chunk < kAlwaysKeptBytes / kChunkBytes) return false;
  return madvise(arena + chunk * kChunkBytes, kChunkBytes, MADV_DONTNEED) == 0;
}

void discard(const Block& freed) {
  char* end = freed.start + freed.size;
  for (std::size_t chunk = chunk_of(freed.start); chunk <= chunk_of(end - 1); chunk++) {
    live_in_chunk[chunk]--;
    if (give_back_if_unused(chunk)) continue;
    char* from = std::max(freed.start, arena + chunk * kChunkBytes);
    char* to = std::min(end, arena + (chunk + 1) * kChunkBytes);
    std::memset(from, kPoison, static_cast<std::size_t>(to - from));
  }
}

void* allocate(std::size_t size) {
  Lock lock;
  if (arena == nullptr) {
    arena = static_cast<char*>(reserve(kArenaBytes));
    blocks = static_cast<Block*>(reserve(kMostBlocks * sizeof(Block)));
    live_in_chunk = static_cast<std::uint16_t*>(reserve(kArenaBytes / kChunkBytes * sizeof(std::uint16_t)));
  }
  const bool fits = size <= kLargestBlockBytes && used_bytes + size + kAlignment + kGapBytes <= kArenaBytes;
  if (!fits || block_count == kMostBlocks) throw std::bad_alloc();
  char* start = arena + used_bytes;
  used_bytes += (size / kAlignment + 1) * kAlignment + kGapBytes;
  const Block made{start, size > 0 ? size : 1, true};
  blocks[block_count++] = made;
  for (std::size_t chunk = chunk_of(start); chunk <= chunk_of(start + made.size - 1); chunk++) live_in_chunk[chunk]++;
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
  discard(blocks[number]);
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
