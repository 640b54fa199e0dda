// Virtual time: a sleep returns at once, moves the clocks on, and leaves a marker in the terminal's output. The clocks
// start at FAIRMARK_NOW, if that is set, and then owe nothing to the machine's speed.
// Under a spec's own command this is a preloaded library, REAL_PAUSES is defined, and only the calendar is changed.
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>

extern "C" char __libc_single_threaded __attribute__((weak));

namespace {

#ifdef REAL_PAUSES
constexpr bool kRealPauses = true;
#else
constexpr bool kRealPauses = false;
#endif

constexpr long long kNanosPerSecond = 1000000000;
constexpr long long kNanosPerMilli = 1000000;
constexpr long long kNanosPerMicro = 1000;
// Reading the clock this often is a sleep by spinning, which is skipped in steps.
constexpr long long kReadsWhenSpinning = 10000;
constexpr long long kSpinStepNanos = 50 * kNanosPerMilli;
// A fixed clock moves a little as it is read, so that a time that is measured is not 0. In all, that is less than a step.
constexpr long long kReadsOfAMilli = 40;
constexpr long long kReadsOfAMicro = 9000;

std::atomic<long long> skipped_nanos(0);
std::atomic<long long> reads(0);

long long nanos_of(const timespec& time) { return time.tv_sec * kNanosPerSecond + time.tv_nsec; }

timespec timespec_of(long long nanos) { return timespec{nanos / kNanosPerSecond, nanos % kNanosPerSecond}; }

int skip(long long nanos) {
  if (nanos <= 0) return 0;
  skipped_nanos += nanos;
  if (!kRealPauses && isatty(STDOUT_FILENO)) dprintf(STDOUT_FILENO, "\033]7777;pause=%lld\a", nanos / kNanosPerMilli);
  return 0;
}

int pause_for(long long nanos, timespec* left = nullptr) {
  const timespec duration = timespec_of(nanos);
  if (kRealPauses && syscall(SYS_clock_nanosleep, CLOCK_MONOTONIC, 0, &duration, left) != 0) return -1;
  return skip(nanos);
}

// 0 if the clocks are the machine's.
long long start_seconds() {
  const char* start = getenv("FAIRMARK_NOW");
  return start == nullptr ? 0 : atoll(start);
}

long long nanos_since_start() {
  const long long count = ++reads;
  if (count % kReadsWhenSpinning == 0) skip(kSpinStepNanos);
  return skipped_nanos + std::min(count, kReadsOfAMilli) * kNanosPerMilli + std::min(count, kReadsOfAMicro) * kNanosPerMicro;
}

// Threads wait for each other by the monotonic clock, which must then be the kernel's.
bool has_threads() { return &__libc_single_threaded == nullptr || !__libc_single_threaded; }

}  // namespace

extern "C" {

int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const long long start = start_seconds();
  const bool is_calendar = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  const bool is_steady = clock == CLOCK_MONOTONIC && !kRealPauses;
  if (start != 0 && (is_calendar || (is_steady && !has_threads()))) {
    // A program may seed from the steady clock, so that differs with the start too.
    const long long origin = is_calendar ? start * kNanosPerSecond : start;
    *time = timespec_of(origin + nanos_since_start());
    return 0;
  }
  const int status = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  if (status == 0 && (is_calendar || is_steady)) *time = timespec_of(nanos_of(*time) + skipped_nanos);
  return status;
}

int gettimeofday(timeval* time, void*) noexcept {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  *time = timeval{now.tv_sec, now.tv_nsec / kNanosPerMicro};
  return 0;
}

time_t time(time_t* seconds) noexcept {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (seconds != nullptr) *seconds = now.tv_sec;
  return now.tv_sec;
}

// On Windows this counts the time that has passed, and programs wait by it.
clock_t clock() noexcept {
  timespec used;
  if (start_seconds() != 0) return nanos_since_start() / kNanosPerMicro;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  return nanos_of(used) / kNanosPerMicro;
}

int nanosleep(const timespec* duration, timespec* left) { return pause_for(nanos_of(*duration), left); }

int usleep(useconds_t micros) { return pause_for(micros * kNanosPerMicro); }

unsigned sleep(unsigned seconds) { return pause_for(seconds * kNanosPerSecond) == 0 ? 0 : 1; }

#ifndef REAL_PAUSES
int clock_nanosleep(clockid_t clock, int flags, const timespec* time, timespec*) {
  timespec from{0, 0};
  if (flags & TIMER_ABSTIME) clock_gettime(clock, &from);
  return skip(nanos_of(*time) - nanos_of(from));
}
#endif
}
