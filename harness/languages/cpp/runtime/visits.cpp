#include "visits.h"

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "heap.h"

namespace fairmark {
namespace {

constexpr long kMostRecorded = 200000;

// Plain arrays, because the linker may pick an instrumented copy of any template that a hook used.
Read recorded[kMostRecorded];
long recorded_count = 0;
long reads = 0;
bool recording = false;
void (*runaway)() = nullptr;

void note_read(const void* address) {
  if (runaway == nullptr) return;
  if (++reads > kReadBudget) {
    void (*report)() = runaway;
    runaway = nullptr;
    report();
  }
  if (!recording || recorded_count == kMostRecorded) return;
  const long number = block_at(address);
  if (number == kNoBlock) return;
  const Read read{number, static_cast<const char*>(address) - block(number).start};
  const Read* last = recorded_count > 0 ? &recorded[recorded_count - 1] : nullptr;
  if (last == nullptr || last->block != read.block || last->offset != read.offset) recorded[recorded_count++] = read;
}

}  // namespace

void start_watching(bool record, void (*on_runaway)()) {
  recorded_count = 0;
  reads = 0;
  recording = record;
  runaway = on_runaway;
}

std::vector<Read> stop_watching() {
  runaway = nullptr;
  return std::vector<Read>(recorded, recorded + recorded_count);
}

}  // namespace fairmark

#define FAIRMARK_ACCESS_HOOKS(BYTES)                                                  \
  void __tsan_read##BYTES(void* address) { fairmark::note_read(address); }           \
  void __tsan_unaligned_read##BYTES(void* address) { fairmark::note_read(address); } \
  void __tsan_write##BYTES(void*) {}                                                  \
  void __tsan_unaligned_write##BYTES(void*) {}

// These replace the atomic operation, so they have to perform it. Smart pointers and local statics use them.
#define FAIRMARK_ATOMIC_HOOKS(BITS, T)                                                                             \
  T __tsan_atomic##BITS##_load(const T* at, int) { return __atomic_load_n(at, __ATOMIC_SEQ_CST); }                 \
  void __tsan_atomic##BITS##_store(T* at, T value, int) { __atomic_store_n(at, value, __ATOMIC_SEQ_CST); }         \
  T __tsan_atomic##BITS##_exchange(T* at, T value, int) { return __atomic_exchange_n(at, value, __ATOMIC_SEQ_CST); } \
  T __tsan_atomic##BITS##_fetch_add(T* at, T value, int) { return __atomic_fetch_add(at, value, __ATOMIC_SEQ_CST); } \
  T __tsan_atomic##BITS##_fetch_sub(T* at, T value, int) { return __atomic_fetch_sub(at, value, __ATOMIC_SEQ_CST); } \
  bool __tsan_atomic##BITS##_compare_exchange_strong(T* at, T* expected, T value, int, int) {                      \
    return __atomic_compare_exchange_n(at, expected, value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);            \
  }                                                                                                                \
  bool __tsan_atomic##BITS##_compare_exchange_weak(T* at, T* expected, T value, int, int) {                        \
    return __tsan_atomic##BITS##_compare_exchange_strong(at, expected, value, 0, 0);                               \
  }                                                                                                                \
  T __tsan_atomic##BITS##_compare_exchange_val(T* at, T expected, T value, int, int) {                             \
    __tsan_atomic##BITS##_compare_exchange_strong(at, &expected, value, 0, 0);                                     \
    return expected;                                                                                               \
  }

extern "C" {

FAIRMARK_ACCESS_HOOKS(1)
FAIRMARK_ACCESS_HOOKS(2)
FAIRMARK_ACCESS_HOOKS(4)
FAIRMARK_ACCESS_HOOKS(8)
FAIRMARK_ACCESS_HOOKS(16)

FAIRMARK_ATOMIC_HOOKS(8, std::uint8_t)
FAIRMARK_ATOMIC_HOOKS(32, std::uint32_t)
FAIRMARK_ATOMIC_HOOKS(64, std::uint64_t)

void __tsan_read_range(void* address, std::size_t) { fairmark::note_read(address); }
void __tsan_write_range(void*, std::size_t) {}
void __tsan_init() {}
void __tsan_func_entry(void*) {}
void __tsan_func_exit(void*) {}
void __tsan_vptr_update(void*, void*) {}

// Only clang++ calls these.
void __tsan_vptr_read(void* address) { fairmark::note_read(address); }
void __tsan_ignore_thread_begin() {}
void __tsan_ignore_thread_end() {}
void* __tsan_memcpy(void* to, const void* from, std::size_t size) { return std::memcpy(to, from, size); }
void* __tsan_memmove(void* to, const void* from, std::size_t size) { return std::memmove(to, from, size); }
void* __tsan_memset(void* to, int byte, std::size_t size) { return std::memset(to, byte, size); }

void __tsan_atomic_signal_fence(int) { __atomic_signal_fence(__ATOMIC_SEQ_CST); }
void __tsan_atomic_thread_fence(int) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
}
