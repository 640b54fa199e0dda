"""This side of harness/terminal/announcements.ts: says that the program waits, before each read that would block."""

from __future__ import annotations

import io
import os
import select
import sys

WAIT_MARKER = b"\x1b]7777;wait\x07"


class AnnouncingKeyboard(io.FileIO):
    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        if not select.select([self], [], [], 0)[0]:
            os.write(self.fileno(), WAIT_MARKER)
        return super().readinto(buffer) or 0


def install() -> None:
    # input() goes round sys.stdin when that is descriptor 0, so a copy of the descriptor is used.
    keyboard = io.BufferedReader(AnnouncingKeyboard(os.dup(0), "r"))
    sys.stdin = io.TextIOWrapper(keyboard, encoding=sys.stdin.encoding, errors=sys.stdin.errors)
