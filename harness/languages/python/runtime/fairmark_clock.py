"""Virtual time. A pause is skipped, the clocks move on by its length, and it is marked in the output."""

from __future__ import annotations

import _thread
import os
import sys
import time

import fairmark_calendar
import fairmark_chance
from fairmark_imports import when_imported

TYPE_CHECKING = False  # Importing typing would slow every program's start.
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, Callable

# A timer this long, while another thread reads, is a deadline for the user. It must not pass before they can type.
SHORTEST_DEADLINE = 15
# An animation that never ends is frozen after this many frames, so that the program comes to rest.
MOST_BACKGROUND_PAUSES = 500
# Reading the clock this often is a sleep by spinning, which is skipped in steps.
READS_WHEN_SPINNING = 10_000
SPIN_STEP = 0.05
# A fixed clock moves a little as it is read, so that a measured time is not 0. In all, that is less than a step.
READS_OF_A_MILLISECOND = 40
READS_OF_A_MICROSECOND = 9000

real_sleep = time.sleep


class Clock:
    def __init__(self, marks_pauses: bool, skips_pauses: bool) -> None:
        self.marks_pauses = marks_pauses
        self.skips_pauses = skips_pauses
        self.skipped = 0.0
        self.reads = 0
        self.main_thread = _thread.get_ident()
        self.background_pauses = 0

    def skip(self, seconds: float) -> None:
        self.skipped += seconds
        if seconds > 0 and self.marks_pauses:
            try:
                sys.stdout.flush()
            except (AttributeError, OSError, ValueError):
                pass
            os.write(1, f"\x1b]7777;pause={round(seconds * 1000)}\x07".encode())

    def sleep(self, seconds: float) -> None:
        # The real one raises the right error for a bad length, and subprocess is waiting for something real.
        is_length = isinstance(seconds, (int, float)) and seconds >= 0
        if not is_length or sys._getframe(1).f_globals.get("__name__") == "subprocess":
            return real_sleep(seconds)
        self.skip(seconds)
        if not self.skips_pauses:
            return real_sleep(seconds)
        if _thread.get_ident() != self.main_thread:
            self.background_pauses += 1
            if self.background_pauses > MOST_BACKGROUND_PAUSES and is_daemon():
                sys.modules["threading"].Event().wait()
        real_sleep(0)

    def reader(self, real: Callable[[], float], per_second: int, start: int | None) -> Callable[[], float]:
        """A clock that runs from `start`, whatever the machine's speed. Without one it is `real`, moved on."""

        def read() -> float:
            self.reads += 1
            if self.reads % READS_WHEN_SPINNING == 0:
                self.skip(SPIN_STEP)
            ahead = self.skipped
            if start is not None:
                ahead += min(self.reads, READS_OF_A_MILLISECOND) / 1e3 + min(self.reads, READS_OF_A_MICROSECOND) / 1e6
            base = real() if start is None else start * per_second
            return base + (ahead if per_second == 1 else round(ahead * per_second))

        return read if self.skips_pauses or start is not None else real

    def patch_threading(self, threading: ModuleType) -> None:
        real_wait = threading.Event.wait

        def wait(event: Any, timeout: float | None = None) -> Any:
            # With no other thread to set the event, waiting for it is only a way to sleep.
            if timeout is None or event.is_set() or threading.active_count() > 1:
                return real_wait(event, timeout)
            self.skip(max(timeout, 0))
            return False

        threading.Event.wait = wait

    def patch_asyncio(self, asyncio: ModuleType) -> None:
        """The loop's own waiting is skipped, so tasks that sleep at once still wake in the right order."""
        selector = sys.modules["selectors"].DefaultSelector
        real_select = selector.select

        def select(instance: Any, timeout: float | None = None) -> Any:
            if timeout is None:
                return real_select(instance, None)
            is_deadline = timeout >= SHORTEST_DEADLINE and sys.modules["threading"].active_count() > 1
            ready = real_select(instance, timeout if is_deadline else 0)
            if not ready:
                self.skip(timeout)
            return ready

        selector.select = select
        asyncio.BaseEventLoop.time = lambda _loop: self.skipped


def is_daemon() -> bool:
    threading = sys.modules.get("threading")
    return threading is not None and bool(threading.current_thread().daemon)


def install(marks_pauses: bool, skips_pauses: bool = True) -> None:
    clock = Clock(marks_pauses, skips_pauses)
    vars(time).update(sleep=clock.sleep)
    start = os.environ.get("FAIRMARK_NOW")
    for name in ("time", "monotonic", "perf_counter"):
        # Python's own modules time their real waits by the monotonic clock, so that one must keep running.
        fixed = None if start is None or name == "monotonic" else int(start)
        for suffix, per_second in (("", 1), ("_ns", 10**9)):
            setattr(time, name + suffix, clock.reader(getattr(time, name + suffix), per_second, fixed))
    fairmark_calendar.install()
    fairmark_chance.install()
    if skips_pauses:
        when_imported("threading", clock.patch_threading)
        when_imported("asyncio", clock.patch_asyncio)
