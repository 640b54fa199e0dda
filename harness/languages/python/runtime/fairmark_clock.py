"""Virtual time. A pause is skipped, the clocks move on by its length, and it is marked in the output."""

from __future__ import annotations

import _thread
import os
import sys
import time
from importlib.machinery import ModuleSpec, PathFinder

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

real_sleep = time.sleep


class Clock:
    def __init__(self, marks_pauses: bool) -> None:
        self.marks_pauses = marks_pauses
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
        if _thread.get_ident() != self.main_thread:
            self.background_pauses += 1
            if self.background_pauses > MOST_BACKGROUND_PAUSES and is_daemon():
                sys.modules["threading"].Event().wait()
        real_sleep(0)

    def advanced(self, now: Callable[[], float], per_second: int) -> Callable[[], float]:
        def read() -> float:
            self.reads += 1
            if self.reads % READS_WHEN_SPINNING == 0:
                self.skip(SPIN_STEP)
            ahead = self.skipped * per_second
            return now() + (ahead if per_second == 1 else round(ahead))

        return read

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


class PatchOnImport:
    """Patches a module if and when it is imported. Importing asyncio ourselves would slow every run."""

    def __init__(self, name: str, patch: Callable[[ModuleType], None]) -> None:
        self.name = name
        self.patch = patch

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == self.name else None
        if spec is None or spec.loader is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_patch(module: ModuleType) -> None:
            execute(module)
            self.patch(module)

        vars(spec.loader).update(exec_module=execute_and_patch)
        return spec


def install(marks_pauses: bool) -> None:
    clock = Clock(marks_pauses)
    vars(time).update(sleep=clock.sleep)
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, clock.advanced(getattr(time, name), 1))
        setattr(time, f"{name}_ns", clock.advanced(getattr(time, f"{name}_ns"), 10**9))
    for name, patch in (("threading", clock.patch_threading), ("asyncio", clock.patch_asyncio)):
        if name in sys.modules:
            patch(sys.modules[name])
        else:
            sys.meta_path.insert(0, PatchOnImport(name, patch))
