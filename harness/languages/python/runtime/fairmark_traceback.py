"""Describes an exception by the student's own lines."""

from __future__ import annotations

import os
import sys

from fairmark_student import own_path

TYPE_CHECKING = False  # Importing typing would slow every program's start.
if TYPE_CHECKING:
    from types import TracebackType

# harness/terminal/crash-report.ts looks for this.
UNCAUGHT_MARKER = "\x1b]7777;uncaught\x07" if "FAIRMARK_NOW" in os.environ else ""


def own_frames(trace: TracebackType | None) -> list[tuple[str, int, str]]:
    """The file, line and function of each of the student's frames, outermost first."""
    frames = []
    while trace is not None:
        code = trace.tb_frame.f_code
        path = own_path(code.co_filename)
        if path is not None:
            frames.append((path, trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    return frames


def print_own_lines(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Stands in for sys.excepthook."""
    import traceback  # Slow to import, and most runs never need it.

    frames = [traceback.FrameSummary(*frame) for frame in own_frames(trace)]
    lines = traceback.format_list(frames) + traceback.format_exception_only(kind, error)
    sys.stdout.flush()
    sys.stderr.write(UNCAUGHT_MARKER + "Traceback (most recent call last):\n" + "".join(lines))
