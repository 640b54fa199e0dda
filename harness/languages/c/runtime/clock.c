// Virtual time: a sleep returns at once, moves the clocks on, and leaves a marker in the terminal's output. The clocks
// start at FAIRMARK_NOW, if that is set, and then owe nothing to the machine's speed.
// Under a spec's own command this is a preloaded library, REAL_PAUSES is 1, and only the calendar is changed.
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#ifndef REAL_PAUSES
#define REAL_PAUSES 0
#endif
// A student is free to call a variable `time`.
#define WEAK __attribute__((weak))

static const long long SECOND = 1000000000, MILLI = 1000000, MICRO = 1000;
// Reading the clock this often is a sleep by spinning, which is skipped in steps.
enum { READS_WHEN_SPINNING = 10000, SPIN_STEP_MS = 50 };
// A fixed clock moves a little as it is read, so that a measured time is not 0. In all, that is less than a step.
enum { READS_OF_A_MILLI = 40, READS_OF_A_MICRO = 9000 };

extern char __libc_single_threaded WEAK;
static _Atomic long long skipped, reads;

static long long nanos_of(const struct timespec* time) { return time->tv_sec * SECOND + time->tv_nsec; }
static struct timespec timespec_of(long long nanos) { return (struct timespec){nanos / SECOND, nanos % SECOND}; }
static long long least(long long a, long long b) { return a < b ? a : b; }

static int skip(long long nanos) {
  if (nanos <= 0) return 0;
  skipped += nanos;
  if (!REAL_PAUSES && isatty(STDOUT_FILENO)) dprintf(STDOUT_FILENO, "\033]7777;pause=%lld\a", nanos / MILLI);
  return 0;
}

static int pause_for(long long nanos, struct timespec* left) {
  const struct timespec duration = timespec_of(nanos);
  return REAL_PAUSES && syscall(SYS_clock_nanosleep, CLOCK_MONOTONIC, 0, &duration, left) != 0 ? -1 : skip(nanos);
}

// 0 if the clocks are the machine's.
static long long start_seconds(void) { return getenv("FAIRMARK_NOW") ? atoll(getenv("FAIRMARK_NOW")) : 0; }

static long long nanos_since_start(void) {
  const long long count = ++reads;
  if (count % READS_WHEN_SPINNING == 0) skip(SPIN_STEP_MS * MILLI);
  return skipped + least(count, READS_OF_A_MILLI) * MILLI + least(count, READS_OF_A_MICRO) * MICRO;
}

static long long nanos_on(clockid_t clock) {
  const long long start = start_seconds();
  const int is_calendar = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  const int is_steady = clock == CLOCK_MONOTONIC && !REAL_PAUSES;
  if (start && is_calendar) return start * SECOND + nanos_since_start();
  // Threads wait for each other by the steady clock, which must then be the kernel's. A program may also seed from it.
  if (start && is_steady && &__libc_single_threaded && __libc_single_threaded) return start + nanos_since_start();
  struct timespec real;
  if (syscall(SYS_clock_gettime, clock, &real) != 0) return -1;
  return nanos_of(&real) + (is_calendar || is_steady ? skipped : 0);
}

WEAK int clock_gettime(clockid_t clock, struct timespec* time) {
  const long long nanos = nanos_on(clock);
  *time = timespec_of(nanos);
  return nanos < 0 ? -1 : 0;
}

WEAK int gettimeofday(struct timeval* time, void* zone) {
  const struct timespec now = timespec_of(nanos_on(CLOCK_REALTIME));
  *time = (struct timeval){now.tv_sec, now.tv_nsec / MICRO};
  return 0;
}

WEAK time_t time(time_t* seconds) {
  const time_t now = nanos_on(CLOCK_REALTIME) / SECOND;
  return seconds ? *seconds = now : now;
}

// On Windows this counts the time that has passed, and programs wait by it.
WEAK clock_t clock(void) { return (start_seconds() ? nanos_since_start() : nanos_on(CLOCK_PROCESS_CPUTIME_ID)) / MICRO; }

WEAK int nanosleep(const struct timespec* duration, struct timespec* left) { return pause_for(nanos_of(duration), left); }
WEAK int usleep(useconds_t micros) { return pause_for(micros * MICRO, NULL); }
WEAK unsigned sleep(unsigned seconds) { return pause_for(seconds * SECOND, NULL) == 0 ? 0 : 1; }

#if !REAL_PAUSES
WEAK int clock_nanosleep(clockid_t clock, int flags, const struct timespec* time, struct timespec* left) {
  return skip(nanos_of(time) - (flags & TIMER_ABSTIME ? nanos_on(clock) : 0));
}
#endif
