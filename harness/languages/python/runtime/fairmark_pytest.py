"""The part of pytest that a first course uses. A student's tests get it when they import pytest."""

from __future__ import annotations

import inspect
import io
import math
import sys
import unittest
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from types import SimpleNamespace
from typing import Any, Callable

Function = Callable[..., Any]
checker = unittest.TestCase()


@contextmanager
def raises(expected: Any, match: str = "") -> Iterator[SimpleNamespace]:
    caught = SimpleNamespace()
    with checker.assertRaisesRegex(expected, match) as context:
        yield caught
    vars(caught).update(value=context.exception, type=type(context.exception))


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


def fixture(function: Function | None = None, **options: object) -> Any:
    if function is None:
        return lambda later: fixture(later, **options)
    vars(function).update(fixture_options=options)
    return function


class Marks:
    def parametrize(self, names: Any, rows: Any, **_options: object) -> Function:
        listed = names.replace(",", " ").split() if isinstance(names, str) else list(names)
        is_single = isinstance(names, str) and len(listed) == 1
        cases = [dict(zip(listed, [row] if is_single else row)) for row in rows]

        def decorate(test: Function) -> Function:
            vars(test).update(rows=[{**earlier, **case} for earlier in rows_of(test) for case in cases])
            return test

        return decorate

    def skip(self, test: Any = "", reason: str = "") -> Any:
        return unittest.skip(reason)(test) if callable(test) else unittest.skip(reason)

    xfail = skip

    def skipif(self, condition: object, reason: str = "") -> Any:
        return unittest.skipIf(condition, reason)

    def __getattr__(self, _label: str) -> Function:
        return lambda *args, **_: args[0] if args and callable(args[0]) else lambda test: test


mark = Marks()


def rows_of(test: Function) -> list[dict[str, object]]:
    """The arguments of each run of a test."""
    return list(getattr(test, "rows", [{}]))


class UnknownFixture(Exception):
    """The test needs a part of pytest that is not here."""


class Capture:
    """capsys."""

    def __init__(self) -> None:
        self.stream = io.StringIO()

    def readouterr(self) -> SimpleNamespace:
        out = self.stream.getvalue()
        self.stream.seek(0)
        self.stream.truncate()
        return SimpleNamespace(out=out, err="")


def call_with_fixtures(test: Function, row: dict[str, object], homes: list[object]) -> None:
    """Calls a test with `row`, and with the fixtures that it asks for from `homes` or conftest.py."""
    searched = [sys.modules.get("conftest"), *homes]
    members = [(name, getattr(home, name, None)) for home in searched for name in dir(home)]
    fixtures: dict[str, Any] = {
        name: value for name, value in members if inspect.isroutine(value) and hasattr(value, "fixture_options")
    }
    values = dict(row)
    cleanups = ExitStack()

    def call(function: Function) -> Any:
        parameters = inspect.signature(function).parameters.values()
        needed = [p.name for p in parameters if p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD]
        return function(**{name: value_of(name) for name in needed})

    def make(name: str) -> object:
        if name == "capsys":
            capture = Capture()
            cleanups.enter_context(redirect_stdout(capture.stream))
            return capture
        if name not in fixtures:
            raise UnknownFixture(name)
        made = call(fixtures[name])
        if not inspect.isgenerator(made):
            return made
        cleanups.callback(lambda: next(made, None))
        return next(made)

    def value_of(name: str) -> object:
        if name not in values:
            values[name] = make(name)
        return values[name]

    with cleanups:
        for name, function in fixtures.items():
            if function.fixture_options.get("autouse"):
                value_of(name)
        call(test)
