"""This side of harness/languages/channel.ts."""

from __future__ import annotations

import os
from codecs import unicode_escape_decode
from json import dumps

TYPE_CHECKING = False  # Importing typing would slow every driver's start.
if TYPE_CHECKING:
    from typing import Callable

ANSWERS = 3
REQUESTS = 4

Message = dict[str, object]

# The rest of a line of several requests.
waiting: list[str] = []


def read_line() -> str:
    line = b""
    while not line.endswith(b"\n"):
        more = os.read(REQUESTS, 64 * 1024)
        if not more:
            os._exit(0)
        line += more
    return line[:-1].decode()


def unquote(field: str) -> str:
    """urllib takes longer to import than ten calls take to make. A field is ASCII, and has no backslash."""
    escaped = field.replace("%", "\\x")
    return unicode_escape_decode(escaped)[0].encode("latin-1").decode()


def read_request() -> list[str]:
    """Waits for the next request. The process ends when the grader hangs up."""
    if not waiting:
        waiting.extend(read_line().split(" "))
    return [unquote(field) for field in waiting.pop(0).split("\t")]


def answer(message: Message) -> None:
    # The line break in front closes anything that student code left unfinished on the descriptor.
    unsent = f"\n{dumps(message)}\n".encode()
    while unsent:
        unsent = unsent[os.write(ANSWERS, unsent):]


def in_child(work: Callable[[], Message]) -> None:
    """Gives `work` fresh state, in a copy of this process. Answers with what it returns, or with how it died."""
    finished, finishing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            answer(work())
            os.write(finishing, b".")
        finally:
            os._exit(1)
    os.close(finishing)
    _, status = os.waitpid(child, 0)
    os.set_blocking(finished, False)
    with open(finished, "rb", buffering=0) as pipe:
        has_finished = bool(pipe.read(1))
    if not has_finished:
        signal = os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0
        answer({"childExit": os.WEXITSTATUS(status), "childSignal": signal})
