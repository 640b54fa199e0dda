"""This side of harness/terminal/live-heap.ts: on a signal, writes the program's objects to a file with no name."""

from __future__ import annotations

import _signal  # The signal module brings enum and more with it.
import os
import sys

from fairmark_student import is_own_namespace

PYTHONS_PATH = list(sys.path)
MODULE_TYPE = type(sys)


def import_reader() -> None:
    """Most programs are never asked, so it is imported late. A student's json.py or re.py must not be taken for it."""
    modules = [(name, module) for name, module in list(sys.modules.items()) if type(module) is MODULE_TYPE]
    own = {name: module for name, module in modules if is_own_namespace(vars(module))}
    path, sys.path = sys.path, PYTHONS_PATH
    for name in own:
        del sys.modules[name]
    try:
        __import__("fairmark_live_heap")
    finally:
        sys.path = path
        sys.modules.update(own)


def open_heap_file() -> int:
    """Not os.memfd_create, which some builds of Python lack."""
    path = os.path.join(os.environ.get("TMPDIR", "/tmp"), f"fairmark-heap-{os.getpid()}")
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
    os.unlink(path)
    return descriptor


def install() -> None:
    try:
        descriptor = open_heap_file()
    except OSError:
        return  # With no file, the grader knows that it cannot see.

    def publish(_number: int, _frame: object) -> None:
        try:
            if "fairmark_live_heap" not in sys.modules:
                import_reader()
            os.pwrite(descriptor, sys.modules["fairmark_live_heap"].snapshot().encode(), 0)
        except Exception:
            # This would surface in the student's input(). With nothing written, the grader knows that it cannot see.
            return

    _signal.signal(_signal.SIGUSR2, publish)
