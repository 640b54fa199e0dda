"""Has every way to ask for the date go by `time.time`, which is the virtual clock."""

from __future__ import annotations

import time

from fairmark_imports import when_imported

TYPE_CHECKING = False  # Importing typing would slow every program's start.
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, Callable


def defaulting_to(now: Callable[[], Any], real: Callable[..., Any], place: int = 0) -> Callable[..., Any]:
    def call(*args: Any) -> Any:
        return real(*args[:place], now()) if args[place:] in ((), (None,)) else real(*args)

    return call


def patch_datetime(module: ModuleType) -> None:
    """The class is written in C and reads the system's clock. A subclass would show in a repr, and to isinstance."""
    import gc

    def now(kind: Any, tz: Any = None) -> Any:
        return kind.fromtimestamp(time.time(), tz)

    def utcnow(kind: Any) -> Any:
        return now(kind, module.timezone.utc).replace(tzinfo=None)

    def today(kind: Any) -> Any:
        return kind.fromtimestamp(time.time())

    gc.get_referents(vars(module.datetime))[0].update(now=classmethod(now), utcnow=classmethod(utcnow))
    gc.get_referents(vars(module.date))[0].update(today=classmethod(today))


def install() -> None:
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, defaulting_to(time.time, getattr(time, name)))
    vars(time).update(
        asctime=defaulting_to(time.localtime, time.asctime),
        strftime=defaulting_to(time.localtime, time.strftime, 1),
    )
    when_imported("datetime", patch_datetime)
