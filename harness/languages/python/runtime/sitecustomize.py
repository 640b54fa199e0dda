"""Runs before a student's program, since Python imports a module of this name as it starts."""

from __future__ import annotations

import _signal  # The signal module brings enum and more with it.
import builtins
import os
import sys

import fairmark_clock
import fairmark_on_signal
import fairmark_student
from fairmark_traceback import print_own_lines

TYPE_CHECKING = False  # Importing typing would slow every program's start.
if TYPE_CHECKING:
    from typing import Callable

STUB_STATUS = 70


def end_at_stub(name: str) -> None:
    sys.stdout.flush()
    os.write(1, f"\n[{name} does not compile]\n".encode())
    os._exit(STUB_STATUS)


def input_with_prompt_shown(prompt: object = "", /, read: Callable[[], str] = input) -> str:
    """On a terminal, input() prompts on standard error, which a check may have set apart."""
    print(prompt, end="", flush=True)
    return read()


# The grader puts the student's files in place meanwhile: see harness/sandbox/empty-start.ts.
if os.environ.pop("FAIRMARK_PAUSE", None):
    os.kill(os.getpid(), _signal.SIGSTOP)

# Under a spec's own command there is no path of ours, and the packages of the machine are the spec's to use.
if "FAIRMARK_PATH" in os.environ:
    fairmark_student.prepare(end_at_stub)
sys.excepthook = print_own_lines
if os.environ.get("FAIRMARK_CLOCK") == "virtual":
    fairmark_clock.install(marks_pauses=True)
    fairmark_on_signal.install()
elif "FAIRMARK_NOW" in os.environ:
    fairmark_clock.install(marks_pauses=False, skips_pauses=False)
if os.isatty(0) and not os.isatty(2):
    vars(builtins).update(input=input_with_prompt_shown)
if "FAIRMARK_ANNOUNCE" in os.environ:
    import fairmark_announce

    fairmark_announce.install()
