"""Counts the work of a call: the student's lines that run, and the comparisons that the library makes for them."""

from __future__ import annotations

import sys
from typing import Any, Callable

from fairmark_load import Interruption
from fairmark_student import is_own_namespace

# Counting is slow, and this must be reached well within a call's CPU time.
STEP_BUDGET = 400_000
COMPARISONS = ("__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__")


class Steps:
    def __init__(self) -> None:
        self.count = 0
        self.is_own: dict[str, bool] = {}
        self.counted_kinds: dict[type, Any] = {kind: self.counting_kind(kind) for kind in (int, float, str)}

    def step(self) -> None:
        self.count += 1
        if self.count > STEP_BUDGET:
            raise Interruption({"looping": STEP_BUDGET})

    def counting_kind(self, kind: type) -> type:
        def counted(compare: Callable[[object, object], object]) -> Callable[[object, object], object]:
            def comparison(left: object, right: object) -> object:
                self.step()
                return compare(left, right)

            return comparison

        members: dict[str, object] = {name: counted(getattr(kind, name)) for name in COMPARISONS}
        members["__hash__"] = kind.__hash__
        return type(kind.__name__, (kind,), members)

    def watched(self, argument: Any) -> Any:
        """`in`, `index`, `count` and `min` run no line of the student's, so a list's items count their comparisons."""
        if type(argument) not in (list, tuple):
            return argument
        kinds = self.counted_kinds
        return type(argument)(kinds[type(item)](item) if type(item) in kinds else item for item in argument)

    def on_call(self, frame: Any, _event: str, _detail: object) -> Any:
        file = frame.f_code.co_filename
        if file not in self.is_own:
            self.is_own[file] = is_own_namespace(frame.f_globals)
        return self.on_line if self.is_own[file] else None

    def on_line(self, _frame: Any, _event: str, _detail: object) -> Any:
        self.step()
        return self.on_line

    def during(self, call: Callable[[], object]) -> object:
        self.count = 0
        sys.settrace(self.on_call)
        try:
            return call()
        finally:
            sys.settrace(None)
