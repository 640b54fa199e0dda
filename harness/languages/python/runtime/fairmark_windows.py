"""What beginners use of msvcrt and winsound. Keys arrive a line at a time, so a lone key brings no Enter with it."""

from __future__ import annotations

import sys

keys: list[str] = []


def getwch() -> str:
    if not keys:
        sys.stdout.flush()
        line = sys.stdin.readline().rstrip("\n")
        keys.extend(line if len(line) == 1 else line + "\r")
    return keys.pop(0)


def getch() -> bytes:
    return getwch().encode()


def Beep(*sound: object) -> None:
    """Nobody hears it."""


getwche, getche, MessageBeep = getwch, getch, Beep
