// The same random numbers on every run, from FAIRMARK_SEED. rand() needs nothing, since it is seeded from the clock.
#include <sys/types.h>

#include <atomic>
#include <cstdint>
#include <cstdlib>

namespace {

std::atomic<std::uint64_t> drawn(0);

// A hash of a counter, so that seeds which are close give numbers that are not.
std::uint32_t draw() {
  const char* chosen = getenv("FAIRMARK_SEED");
  const std::uint64_t seed = chosen == nullptr ? 0 : atoll(chosen);
  std::uint64_t bits = ((seed << 32) + ++drawn) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return static_cast<std::uint32_t>(bits >> 32);
}

}  // namespace

extern "C" {

// What std::random_device calls, in libstdc++.
unsigned _ZNSt13random_device9_M_getvalEv(void*) { return draw(); }

__attribute__((weak)) std::uint32_t arc4random() noexcept { return draw(); }

__attribute__((weak)) std::uint32_t arc4random_uniform(std::uint32_t bound) noexcept { return bound == 0 ? 0 : draw() % bound; }

__attribute__((weak)) ssize_t getrandom(void* buffer, size_t length, unsigned) {
  for (size_t at = 0; at < length; at++) static_cast<unsigned char*>(buffer)[at] = static_cast<unsigned char>(draw());
  return static_cast<ssize_t>(length);
}
}
