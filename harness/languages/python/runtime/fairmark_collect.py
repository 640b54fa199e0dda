"""Finds the tests in a module, written for unittest or as plain functions and classes, and counts assertions."""

from __future__ import annotations

import ast
import builtins
import inspect
import sys
import unittest
from collections.abc import Iterator
from types import ModuleType
from typing import Any, Callable

from fairmark_fixtures import FixtureRun, Row, with_fixture_params
from fairmark_pytest import rows_of

COUNTER = "__fairmark_assertion__"
# Python 3.12 removed these, and a student may have an older one.
OLD_NAMES = {
    "assert_": "assertTrue",
    "assertEquals": "assertEqual",
    "assertNotEquals": "assertNotEqual",
    "assertAlmostEquals": "assertAlmostEqual",
    "assertRaisesRegexp": "assertRaisesRegex",
    "assertRegexpMatches": "assertRegex",
}


class Assertions(ast.NodeTransformer):
    """Counts the assertions that are made, by unittest's methods and by the `assert` statements that it visits."""

    def __init__(self) -> None:
        self.count = 0
        vars(builtins)[COUNTER] = self.note
        for old, new in OLD_NAMES.items():
            setattr(unittest.TestCase, old, getattr(unittest.TestCase, new))
        for name, method in list(vars(unittest.TestCase).items()):
            if name.startswith("assert"):
                setattr(unittest.TestCase, name, self.counting(method))

    def note(self, condition: object = None) -> object:
        self.count += 1
        return condition

    def counting(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def counted(*args: Any, **options: Any) -> Any:
            self.note()
            return method(*args, **options)

        return counted

    def visit_Assert(self, node: ast.Assert) -> ast.Assert:
        node.test = ast.copy_location(ast.Call(ast.Name(COUNTER, ast.Load()), [node.test], []), node.test)
        return ast.fix_missing_locations(node)


def call_hook(home: object, name: str, optional_argument: object) -> None:
    hook = getattr(home, name, None)
    if hook is not None and not hasattr(hook, "fixture_options"):
        hook(*[optional_argument][:len(inspect.signature(hook).parameters)])


class PlainTest(unittest.TestCase):
    """One run of a test function, or of a test method of a class that is no TestCase."""

    # The modules and classes whose own set-up has run.
    set_up: set[object] = set()

    def __init__(self, module: ModuleType, owner: type | None, name: str, row: Row, number: str) -> None:
        super().__init__()
        self.module, self.owner, self.name, self.row = module, owner, name, row
        self.title = (f"{owner.__name__}.{name}" if owner else name) + number

    def runTest(self) -> None:
        marked = (self.owner, getattr(self.owner or self.module, self.name))
        if any(getattr(part, "__unittest_skip__", False) for part in marked):
            return
        for shared, name in ((self.module, "setup_module"), (self.owner, "setup_class")):
            if shared not in PlainTest.set_up:
                PlainTest.set_up.add(shared)
                call_hook(shared, name, shared)
        home = self.owner() if self.owner else self.module
        test = getattr(home, self.name)
        for name in ("setup_method", "setup", "setUp") if self.owner else ("setup_function",):
            call_hook(home, name, test)
        self.addCleanup(call_hook, home, "teardown_method" if self.owner else "teardown_function", test)
        FixtureRun(self.row, [self.module, home]).run(test)


def title_of(test: object) -> str:
    if isinstance(test, PlainTest):
        return test.title
    if isinstance(test, unittest.TestCase):
        return f"{type(test).__name__}.{test._testMethodName}"
    return str(test)  # A class's or module's set-up.


def plain_tests(module: ModuleType, owner: type | None) -> Iterator[PlainTest]:
    for name in dir(owner) if owner else list(vars(module)):
        test = getattr(owner or module, name)
        if name.startswith("test") and inspect.isroutine(test) and not hasattr(test, "fixture_options"):
            marked = [{**of_class, **own} for of_class in rows_of(owner) for own in rows_of(test)]
            rows = with_fixture_params(marked, test, [module, owner])
            for index, row in enumerate(rows):
                yield PlainTest(module, owner, name, row, f"[{index}]" if len(rows) > 1 else "")


def unsupported_in(module: ModuleType) -> str | None:
    """A way to make tests that `tests_in` does not follow."""
    names = {*vars(module), *vars(sys.modules.get("conftest", module))}
    return next((way for way in ("doctest", "load_tests", "pytest_generate_tests") if way in names), None)


def tests_in(module: ModuleType) -> Iterator[unittest.TestCase]:
    yield from plain_tests(module, None)
    for value in list(vars(module).values()):
        if not isinstance(value, type) or value.__module__ != module.__name__:
            continue
        if issubclass(value, unittest.TestCase):
            yield from map(value, unittest.TestLoader().getTestCaseNames(value))
        elif "Test" in value.__name__:
            yield from plain_tests(module, value)
