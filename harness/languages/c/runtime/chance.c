// The same random numbers on every run, from FAIRMARK_SEED. rand() needs nothing, since it is seeded from the clock.
#include <stdint.h>
#include <stdlib.h>
#include <sys/types.h>

#define WEAK __attribute__((weak))

// A hash of a counter, so that seeds which are close give numbers that are not.
static uint32_t draw(void) {
  static _Atomic uint64_t drawn;
  const uint64_t seed = getenv("FAIRMARK_SEED") ? atoll(getenv("FAIRMARK_SEED")) : 0;
  uint64_t bits = ((seed << 32) + ++drawn) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  return ((bits ^ (bits >> 27)) * 0x94d049bb133111eb) >> 32;
}

// What C++'s std::random_device calls, in libstdc++.
unsigned _ZNSt13random_device9_M_getvalEv(void* device) { return draw(); }

WEAK uint32_t arc4random(void) { return draw(); }
WEAK uint32_t arc4random_uniform(uint32_t bound) { return bound == 0 ? 0 : draw() % bound; }

WEAK ssize_t getrandom(void* buffer, size_t length, unsigned flags) {
  for (size_t at = 0; at < length; at++) ((unsigned char*)buffer)[at] = draw();
  return length;
}
