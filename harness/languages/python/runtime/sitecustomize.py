"""Runs before a student's program, since Python imports a module of this name as it starts."""

import _signal  # The signal module brings enum and more with it.
import os
import sys

import fairmark_clock
import fairmark_on_signal
import fairmark_student
from fairmark_traceback import print_own_lines

STUB_STATUS = 70


def end_at_stub(name: str) -> None:
    sys.stdout.flush()
    os.write(1, f"\n[{name} does not compile]\n".encode())
    os._exit(STUB_STATUS)


# The grader puts the student's files in place meanwhile: see harness/sandbox/empty-start.ts.
if os.environ.pop("FAIRMARK_PAUSE", None):
    os.kill(os.getpid(), _signal.SIGSTOP)

fairmark_student.prepare(end_at_stub)
sys.excepthook = print_own_lines
if os.environ.get("FAIRMARK_CLOCK") == "virtual":
    fairmark_clock.install(marks_pauses=True)
    fairmark_on_signal.install()
if "FAIRMARK_ANNOUNCE" in os.environ:
    import fairmark_announce

    fairmark_announce.install()
