"""Runs a student's tests on pytest, with a spec's faults round the classes that they test."""

from __future__ import annotations

import ast
import importlib
import json
import os
import random
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest
from _pytest.assertion.rewrite import rewrite_asserts

import fairmark_load
import fairmark_pytest
from fairmark_faults import Wrapping, wrap_class
from fairmark_heap import is_own_class
from fairmark_load import OwnLoader, import_own
from fairmark_reporter import PASSED, Reporter, failure_of, lacked_by, title_of, unsupported
from fairmark_student import is_own_namespace, own_path
from fairmark_wire import answer

SETTINGS = json.loads(sys.argv[1])
reporter = Reporter()


def load_faults() -> Wrapping:
    sys.path.insert(0, SETTINGS["faultFolder"])
    code = importlib.import_module("faults")
    del sys.modules["faults"]
    mended = {operation: code.MENDED[operation] for operation in SETTINGS["mended"] if operation in code.MENDED}
    return Wrapping(code.WRAPPERS, mended, "", "", reporter.note_call, cannot_judge=lambda: answer({"unsure": True}))


wrapping = load_faults()


class TestLoader(OwnLoader):
    """Counts `assert` statements, and wraps each declared class before any other statement can use it."""

    wrapped: set[type] = set()

    def statements(self) -> list[ast.stmt]:
        module = reporter.assertions.visit(ast.Module(super().statements(), []))
        # Nobody reads why a test failed on a fault.
        if own_path(self.path) in SETTINGS["suites"] and not wrapping.fault:
            rewrite_asserts(module, self.get_data(self.path), self.path)
        return list(module.body)

    def after_statement(self, module: ModuleType) -> None:
        for place in SETTINGS["classes"].values():
            kind = vars(module).get(place["name"])
            if own_path(self.path) != place["path"] or not isinstance(kind, type):
                continue
            if is_own_class(kind) and kind not in self.wrapped:
                self.wrapped.add(kind)
                wrap_class(kind, place["operations"], wrapping)


class Importer:
    """Imports a suite as the student's editor or unittest would, which pytest alone cannot do from every folder."""

    def __init__(self, suite: str) -> None:
        self.suite = suite
        self.module: ModuleType | None = None

    def pytest_collectstart(self, collector: Any) -> None:
        if collector.nodeid == self.suite:
            collector._getobj = self.load

    def load(self) -> ModuleType:
        place = SETTINGS["suites"][self.suite]
        # pytest has imported much of Python's own library, where a student may have a calendar.py or a numbers.py.
        for name in os.listdir(place["folder"]):
            if name.endswith(".py") and not is_own_namespace(getattr(sys.modules.get(name[:-3]), "__dict__", {})):
                sys.modules.pop(name[:-3], None)
        self.module = import_own(place["folder"], place["module"])
        return self.module


def source_of(module: ModuleType) -> str:
    return Path(str(module.__file__)).read_text(encoding="utf-8")


def has_own_runner(module: ModuleType) -> bool:
    """Whether its tests may need what its main block gives them, such as arguments or a call of `setUp`."""
    return "__main__" in source_of(module) and not {"pytest", "unittest"} & vars(module).keys()


def run_as_script(module: ModuleType, suite: str) -> None:
    """A file that was not written for a framework may still check things when it is started, as one test."""
    tree = reporter.assertions.visit(ast.parse(source_of(module)))
    code = compile(tree, str(module.__file__), "exec", dont_inherit=True)
    outcome = PASSED
    try:
        exec(code, {**vars(module), "__name__": "__main__"})
    except SystemExit as error:
        outcome = failure_of(error) if error.code else PASSED
    except BaseException as error:
        outcome = failure_of(error)
    reporter.finish(suite, outcome)


def report_top_level(suite: str) -> None:
    """What a file asserts or does wrong at its top level makes it a test of its own."""
    errors = [error for _, error in OwnLoader.failures if lacked_by(error)]
    errors += [error for path, error in OwnLoader.failures if own_path(path) == suite]
    if errors or reporter.called or reporter.assertions.count:
        reporter.finish(suite, failure_of(errors[0]) if errors else PASSED)


def run_suite(session: pytest.Session, suite: str, choice: str, *skipped: str) -> None:
    wrapping.fault, _, wrapping.reading = choice.partition("@")
    reporter.start_afresh()
    # Tests that draw random numbers must meet the same ones on correct code and on each fault.
    random.seed(1)
    importer = Importer(suite)
    session.config.pluginmanager.register(importer)
    try:
        session.perform_collect([os.path.abspath(suite)])
    except pytest.UsageError:
        return reporter.finish(suite, unsupported("a runner that takes a file of this name"))
    if importer.module is None:
        return
    for way in {"doctest", "load_tests"} & vars(importer.module).keys():
        reporter.finish(f"{suite} ({way})", unsupported(way))
    if not session.items:
        return run_as_script(importer.module, suite)
    report_top_level(suite)
    session.items[:] = [item for item in session.items if title_of(item) not in skipped]
    session.config.hook.pytest_runtestloop(session=session)
    if session.testsfailed >= len(session.items) and has_own_runner(importer.module):
        reporter.start_afresh()
        run_as_script(importer.module, suite)


if __name__ == "__main__":
    fairmark_load.prepare(TestLoader)
    fairmark_pytest.serve(list(SETTINGS["suites"]), reporter, run_suite)
