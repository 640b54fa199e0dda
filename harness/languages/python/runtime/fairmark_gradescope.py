"""What a suite imports from gradescope-utils. Its decorators only label a test, for a runner that ours replaces."""

from __future__ import annotations

import functools
import os
import sys
from types import ModuleType
from typing import Any, Callable

from fairmark_wire import Message

Decorator = Callable[[Any], Any]

# The shares of its weight that the running test has awarded.
shares: list[float] = []


def labelling(attribute: str) -> Callable[..., Decorator]:
    def with_value(value: object = None, *more: object) -> Decorator:
        def decorate(test: Any) -> Any:
            setattr(test, attribute, value)
            return test

        return decorate

    return with_value


def giving(keyword: str, callback: Callable[[Any], None]) -> Decorator:
    def decorate(test: Any) -> Any:
        return functools.wraps(test)(lambda *args, **options: test(*args, **options, **{keyword: callback}))

    return decorate


def partial_credit(weight: float) -> Decorator:
    scored = giving("set_score", lambda score: shares.append(score / weight if weight else 1))
    return lambda test: labelling("__weight__")(weight)(scored(test))


def check_submitted_files(paths: list[str], base: str = ".") -> list[str]:
    """The student's machine may not have told one letter case from the other."""
    there = {os.path.join(folder, name).lower() for folder, _, names in os.walk(base) for name in names}
    absent = [path for path in paths if not os.path.isfile(os.path.join(base, path))]
    return [path for path in absent if os.path.join(base, path).lower() not in there]


def settings_of(test: object) -> Message:
    # Gradescope shows the other three only at a later date, and hides a test's errors for good.
    is_hidden = getattr(test, "__visibility__", "visible") != "visible" or hasattr(test, "__hide_errors__")
    return {"weight": getattr(test, "__weight__", None), "isHidden": is_hidden}


def with_partial_credit(outcome: Message) -> Message:
    """As on Gradescope, a score that the test has set stands, whatever it asserts afterwards."""
    if not shares:
        return outcome
    if shares[-1] >= 1:
        return {"outcome": "passed"}
    reason = f"it earns {shares[-1]:.0%} of its weight"
    return {"outcome": "failed", "reason": reason, "credit": max(shares[-1], 0)}


def install() -> None:
    labels = {name: labelling(f"__{name}__") for name in ("weight", "number", "visibility", "tags", "hide_errors")}
    members: dict[str, dict[str, object]] = {
        "": {},
        ".autograder_utils": {},
        ".autograder_utils.decorators": {
            **labels,
            "partial_credit": partial_credit,
            "leaderboard": lambda *column, **order: giving("set_leaderboard_value", lambda value: None),
        },
        ".autograder_utils.files": {"check_submitted_files": check_submitted_files, "SUBMISSION_BASE": "."},
        ".autograder_utils.json_test_runner": {"JSONTestRunner": object},
    }
    for suffix, names in members.items():
        module = sys.modules[f"gradescope_utils{suffix}"] = ModuleType(f"gradescope_utils{suffix}")
        vars(module).update(names)
        parent, _, child = module.__name__.rpartition(".")
        if parent:
            setattr(sys.modules[parent], child, module)
