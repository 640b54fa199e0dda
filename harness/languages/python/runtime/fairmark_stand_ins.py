"""Lets an instructor's tests be imported when the student's code is not all there. Only what uses a gap fails."""

from __future__ import annotations

import ast
import builtins
import linecache
import re
import sys
import unittest
from importlib.machinery import PathFinder, SourceFileLoader
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

import pytest

from fairmark_load import AskedForInput, Interruption, OwnLoader, describe_thrown
from fairmark_student import is_own_namespace, own_path

# These are never taken for a file that the student has yet to write.
KNOWN_LIBRARIES = """numpy pandas scipy matplotlib sklearn sympy networkx requests flask django hypothesis mock PIL yaml
bs4 cv2 torch tensorflow seaborn pygame parameterized nose timeout_decorator freezegun pytest_mock nltk""".split()

# What decides a unittest assertion, as it was before any of the student's code ran.
ASSERTIONS = {name: it for name, it in vars(unittest.TestCase).items() if name.startswith(("assert", "fail", "run"))}

GAPS = (AttributeError, NameError)

# Each time that the running test has reached a gap.
stops: list[Interruption] = []
# The gaps that were met as the tests were imported.
absences: list[Interruption] = []
suite_files: list[str] = []


def is_suite(file: object) -> bool:
    return own_path(file) in suite_files


def stop(reason: Any) -> NoReturn:
    stops.append(Interruption(reason))
    raise stops[-1]


class Missing:
    """Stands for a name that could not be imported. It can be passed round until the tests begin."""

    is_collecting = True

    def __init__(self, reason: Any) -> None:
        self.fairmark_reason = reason

    def fairmark_stop(self, *args: object, **options: object) -> Missing:
        return self if Missing.is_collecting else stop(self.fairmark_reason)

    def __getattr__(self, name: str) -> Missing:
        # pytest looks at each global, to learn whether it is a fixture or a test.
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        return self.fairmark_stop()

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()

    def __iter__(self) -> Any:
        return iter([self.fairmark_stop()])

    __call__ = __getitem__ = __or__ = __ror__ = fairmark_stop


class Loader(OwnLoader):
    """A statement that fails at the top of a student's file costs only what it would have defined."""

    def statements(self) -> list[ast.stmt]:
        return ast.parse(self.get_data(self.path).decode(), self.path).body

    def after_statement(self, module: ModuleType) -> None:
        """A test that imports a script may be a test of how the script ends, unless it has given it nothing to read."""
        errors = [error for _, error in self.failures[self.earlier_failures :]]
        if errors and not Missing.is_collecting and not isinstance(errors[0], AskedForInput):
            raise errors[0]

    def exec_module(self, module: ModuleType) -> None:
        self.earlier_failures = len(self.failures)
        if is_suite(self.path):
            return SourceFileLoader.exec_module(self, module)
        super().exec_module(module)
        for name, method in ASSERTIONS.items():
            setattr(unittest.TestCase, name, method)


def missing(reason: Any) -> Missing:
    absences.append(Interruption(reason))
    return Missing(reason)


def why_absent(module: ModuleType, name: str) -> Any:
    errors = [error for path, error in OwnLoader.failures if path == getattr(module, "__file__", None)]
    thrown = describe_thrown(errors[0]) if errors else {}
    cause = f", which failed as it was imported: {thrown.get('threw', 'it ended the program')}" if errors else ""
    return {"threw": f"{name} is not defined in {module.__name__}{cause}", "stack": thrown.get("stack")}


def is_gap(error: BaseException | None) -> bool:
    """Whether a test has called something that is not there, and does not expect this very error."""
    place = error and error.__traceback__
    while place and place.tb_next:
        place = place.tb_next
    name = re.search(r"'([A-Za-z]\w*)'( is not defined)?$", str(error)) if isinstance(error, GAPS) else None
    if not place or not name:
        return False
    code = place.tb_frame.f_code
    is_called = re.search(rf"\b{name[1]}\s*\(", linecache.getline(code.co_filename, place.tb_lineno)) is not None
    return is_called and is_suite(code.co_filename) and type(error).__name__ not in code.co_names


def let_gaps_through(expectation: Any) -> None:
    """`expectation` is the class of a context that expects an exception."""
    leave = expectation.__exit__
    expectation.__exit__ = lambda self, kind, error, place: not is_gap(error) and leave(self, kind, error, place)


def install(files: list[str], installed: list[str]) -> None:
    """`files` are the suite's, and `installed` are the folders of the machine's packages."""
    real_import = builtins.__import__
    suite_files.extend(files)
    for context in (pytest.raises(Exception), unittest.TestCase().assertRaises(Exception)):
        let_gaps_through(type(context))
    vars(builtins).update(__fairmark_not_compiled__=lambda name: stop({"notCompiled": name}))

    def is_library(name: str) -> bool:
        top = name.partition(".")[0]
        known = [*KNOWN_LIBRARIES, *getattr(sys, "stdlib_module_names", ()), "gradescope_utils"]
        return top in known or PathFinder.find_spec(top, installed) is not None

    def forgiving_import(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        if not globals or not is_suite(globals.get("__file__")):
            return real_import(name, globals, locals, fromlist, level)
        wanted = [each for each in fromlist or () if each != "*"]
        try:
            module = real_import(name, globals, locals, fromlist, level)
        except (ModuleNotFoundError, SyntaxError) as error:
            if isinstance(error, SyntaxError):
                reason = {"threw": f"{name} does not compile: {error.msg}", "stack": f"{name}.py:{error.lineno}"}
            elif is_library(error.name or name):
                raise
            else:
                reason = {"threw": f"there is no file {(error.name or name).replace('.', '/')}.py"}
            gap = missing(reason).fairmark_stop()
            return SimpleNamespace(**dict.fromkeys(wanted, gap)) if fromlist else gap
        absent = [each for each in wanted if not hasattr(module, each)]
        if not absent or not is_own_namespace(vars(module)) or is_suite(module.__file__):
            return module
        gaps = {each: missing(why_absent(module, each)).fairmark_stop() for each in absent}
        return SimpleNamespace(**{each: gaps[each] if each in gaps else getattr(module, each) for each in wanted})

    vars(builtins).update(__import__=forgiving_import)
