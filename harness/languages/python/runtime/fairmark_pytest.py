"""The part of pytest that a first course uses. A student's tests get it when they import pytest."""

from __future__ import annotations

import math
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, NamedTuple

from fairmark_fixtures import Function, Param, Row, Unsupported

checker = unittest.TestCase()


@contextmanager
def raises(expected: Any, match: str = "") -> Iterator[SimpleNamespace]:
    caught = SimpleNamespace()
    with checker.assertRaisesRegex(expected, match) as context:
        yield caught
    error = context.exception

    def matches(pattern: str) -> bool:
        checker.assertRegex(str(error), pattern)
        return True

    vars(caught).update(value=error, type=type(error), typename=type(error).__name__, match=matches)


def fail(reason: str = "") -> None:
    raise AssertionError(reason)


def skip(reason: str = "") -> None:
    raise unittest.SkipTest(reason)


def main(*_args: object) -> int:
    return 0


class approx:
    def __init__(self, expected: float, rel: float = 1e-6, abs: float = 1e-12) -> None:
        self.expected, self.rel, self.abs = expected, rel, abs

    def __eq__(self, actual: Any) -> bool:
        return math.isclose(actual, self.expected, rel_tol=self.rel, abs_tol=self.abs)


class Case(NamedTuple):
    values: tuple[object, ...]
    is_skipped: bool


def param(*values: object, marks: Any = (), id: object = None) -> Case:
    marked = [apply(lambda: None) for apply in ([marks] if callable(marks) else marks)]
    return Case(values, any(getattr(test, "__unittest_skip__", False) for test in marked))


def values_of(rows: Any, is_single: bool) -> list[tuple[object, ...]]:
    cases = [row if isinstance(row, Case) else Case((row,) if is_single else tuple(row), False) for row in rows]
    return [case.values for case in cases if not case.is_skipped]


def fixture(function: Function | None = None, **options: object) -> Any:
    if function is None:
        return lambda later: fixture(later, **options)
    if options.get("params") is not None:
        options["params"] = [values[0] for values in values_of(options["params"], is_single=True)]
    vars(function).update(fixture_options=options)
    return function


class Marks:
    def parametrize(self, names: Any, rows: Any, indirect: Any = False, **_options: object) -> Function:
        listed = names.replace(",", " ").split() if isinstance(names, str) else list(names)
        for_fixtures = listed if indirect is True else indirect or []
        cases = [
            {name: Param(value) if name in for_fixtures else value for name, value in zip(listed, values)}
            for values in values_of(rows, is_single=isinstance(names, str) and len(listed) == 1)
        ]

        def decorate(test: Function) -> Function:
            setattr(test, "fairmark_rows", [{**earlier, **case} for earlier in rows_of(test) for case in cases])
            return test

        return decorate

    def usefixtures(self, *names: str) -> Function:
        def decorate(test: Function) -> Function:
            setattr(test, "used_fixtures", [*getattr(test, "used_fixtures", ()), *names])
            return test

        return decorate

    def skip(self, test: Any = "", reason: str = "", **_options: object) -> Any:
        return unittest.skip(reason)(test) if callable(test) else unittest.skip(reason)

    xfail = skip

    def skipif(self, condition: object, reason: str = "") -> Any:
        return unittest.skipIf(condition, reason)

    def __getattr__(self, _label: str) -> Function:
        return lambda *args, **_: args[0] if args and callable(args[0]) else lambda test: test


mark = Marks()


def rows_of(marked: object) -> list[Row]:
    """What `parametrize` has given a test or its class."""
    return list(getattr(marked, "fairmark_rows", [{}]))


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    raise Unsupported(name)
