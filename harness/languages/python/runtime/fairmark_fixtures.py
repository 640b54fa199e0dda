"""Gives a test the pytest fixtures that it asks for."""

from __future__ import annotations

import inspect
import io
import sys
from contextlib import ExitStack, redirect_stdout
from types import SimpleNamespace
from typing import Any, Callable, NamedTuple

from fairmark_student import find_by_name

Function = Callable[..., Any]
# The arguments of one run of a test.
Row = dict[str, object]
# The fixtures of pytest and of its usual plugins that are not here.
ABSENT_FIXTURES = (
    "cache capfd capfdbinary caplog capsysbinary doctest_namespace monkeypatch pytestconfig record_property recwarn "
    "subtests tmp_path_factory tmpdir tmpdir_factory mocker benchmark snapshot"
).split()


class Unsupported(BaseException):
    """The test needs a part of pytest that is not here. The test's own `except Exception` lets it through."""


class Param(NamedTuple):
    """In a row, a value for the fixture of that name to read as request.param."""

    value: object


class Capture:
    """capsys."""

    def __init__(self) -> None:
        self.stream = io.StringIO()

    def readouterr(self) -> SimpleNamespace:
        out = self.stream.getvalue()
        self.stream.seek(0)
        self.stream.truncate()
        return SimpleNamespace(out=out, err="")


class Request(SimpleNamespace):
    def __getattr__(self, name: str) -> Any:
        if name == "param" or name.startswith("_"):
            raise AttributeError(name)
        raise Unsupported(f"request.{name}")


def fixtures_in(homes: list[object]) -> dict[str, Any]:
    """The fixtures of conftest.py and of `homes`, by name."""
    searched = [sys.modules.get("conftest"), *homes]
    members = [(name, getattr(home, name, None)) for home in searched for name in dir(home)]
    found = [(name, value) for name, value in members if inspect.isroutine(value)]
    return {options_of(value).get("name") or name: value for name, value in found if hasattr(value, "fixture_options")}


def options_of(fixture: object) -> dict[str, Any]:
    return dict(getattr(fixture, "fixture_options"))


def parameters_of(function: Function) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    names = [p.name for p in parameters if p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD]
    # mock.patch fills the first parameters itself.
    patches = getattr(function, "patchings", [])
    filled = sum(1 for patch in patches if patch.new is sys.modules["unittest.mock"].DEFAULT)
    return [name for name in names if name != "self"][filled:]


def used_unasked(test: Function, homes: list[object]) -> list[str]:
    automatic = [name for name, fixture in fixtures_in(homes).items() if options_of(fixture).get("autouse")]
    return [*automatic, *(name for marked in (*homes, test) for name in getattr(marked, "used_fixtures", ()))]


def with_fixture_params(rows: list[Row], test: Function, homes: list[object]) -> list[Row]:
    """Each row once for each value of every fixture with `params` that the test needs."""
    fixtures = fixtures_in(homes)
    needed = list(dict.fromkeys([*used_unasked(test, homes), *parameters_of(test)]))
    for name in needed:
        if name not in fixtures or any(name in row for row in rows):
            continue
        needed.extend(other for other in parameters_of(fixtures[name]) if other not in needed)
        values = options_of(fixtures[name]).get("params")
        if values is not None:
            rows = [{**row, name: Param(value)} for row in rows for value in values]
    return rows


# What fixtures of a wider scope than one test have made. A process runs one file, and tears them down at its end.
shared: dict[object, object] = {}
shared_cleanups = ExitStack()


class FixtureRun:
    """One call of a test, with its fixtures."""

    def __init__(self, row: Row, homes: list[object]) -> None:
        self.homes, self.fixtures = homes, fixtures_in(homes)
        self.params = {name: value for name, value in row.items() if isinstance(value, Param)}
        self.values = {name: value for name, value in row.items() if name not in self.params}
        self.cleanups = ExitStack()

    def run(self, test: Function) -> None:
        with self.cleanups:
            for name in used_unasked(test, self.homes):
                self.value_of(name)
            self.call(test, "", self.cleanups)

    def call(self, function: Function, own_name: str, cleanups: ExitStack) -> Any:
        request = Request(getfixturevalue=self.value_of, addfinalizer=cleanups.callback)
        if own_name in self.params:
            request.param = self.params[own_name].value
        names = parameters_of(function)
        return function(**{name: request if name == "request" else self.value_of(name) for name in names})

    def value_of(self, name: str) -> object:
        if name not in self.values:
            self.values[name] = self.from_fixture(name) if name in self.fixtures else self.built_in(name)
        return self.values[name]

    def from_fixture(self, name: str) -> object:
        scope = options_of(self.fixtures[name]).get("scope", "function")
        if scope == "function":
            return self.make(name, self.cleanups)
        param = self.params.get(name)
        key = (name, type(self.homes[-1]) if scope == "class" else None, id(param and param.value))
        if key not in shared:
            shared[key] = self.make(name, shared_cleanups)
        return shared[key]

    def make(self, name: str, cleanups: ExitStack) -> object:
        made = self.call(self.fixtures[name], name, cleanups)
        if not inspect.isgenerator(made):
            return made
        cleanups.callback(lambda: next(made, None))
        return next(made)

    def built_in(self, name: str) -> object:
        if name == "capsys":
            capture = Capture()
            self.cleanups.enter_context(redirect_stdout(capture.stream))
            return capture
        if name == "tmp_path":
            import pathlib
            import tempfile

            return pathlib.Path(self.cleanups.enter_context(tempfile.TemporaryDirectory()))
        # A conftest.py may make fixtures in ways that are not followed here.
        if name in ABSENT_FIXTURES or find_by_name("conftest.py"):
            raise Unsupported(f"fixture {name}")
        raise LookupError(f"fixture {name!r} not found")
