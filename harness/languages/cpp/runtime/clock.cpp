// Virtual time: a sleep returns at once, moves the clocks on, and leaves a marker in the terminal's output.
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>

namespace {

constexpr long long kNanosPerSecond = 1000000000;
constexpr long long kNanosPerMilli = 1000000;
constexpr long long kNanosPerMicro = 1000;

std::atomic<long long> skipped_nanos(0);

long long nanos_of(const timespec& time) { return time.tv_sec * kNanosPerSecond + time.tv_nsec; }

int skip(long long nanos) {
  if (nanos <= 0) return 0;
  skipped_nanos += nanos;
  if (isatty(STDOUT_FILENO)) dprintf(STDOUT_FILENO, "\033]7777;pause=%lld\a", nanos / kNanosPerMilli);
  return 0;
}

}  // namespace

extern "C" {

int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const int status = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  if (status == 0 && (clock == CLOCK_REALTIME || clock == CLOCK_MONOTONIC)) {
    const long long nanos = nanos_of(*time) + skipped_nanos;
    *time = timespec{nanos / kNanosPerSecond, nanos % kNanosPerSecond};
  }
  return status;
}

int clock_nanosleep(clockid_t clock, int flags, const timespec* time, timespec*) {
  timespec from{0, 0};
  if (flags & TIMER_ABSTIME) clock_gettime(clock, &from);
  return skip(nanos_of(*time) - nanos_of(from));
}

int nanosleep(const timespec* duration, timespec*) { return skip(nanos_of(*duration)); }

int usleep(useconds_t micros) { return skip(micros * kNanosPerMicro); }

unsigned sleep(unsigned seconds) { return skip(seconds * kNanosPerSecond); }
}
