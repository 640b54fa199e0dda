"""Answers the requests that harness/languages/test-runner.ts describes. Each run has a process of its own."""

from __future__ import annotations

import ast
import importlib
import json
import random
import sys
import unittest
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import ModuleType
from typing import Any

import fairmark_load
import fairmark_pytest
from fairmark_collect import Assertions, tests_in, title_of, unsupported_in
from fairmark_faults import Wrapping, wrap_class
from fairmark_fixtures import Unsupported, shared, shared_cleanups
from fairmark_heap import is_own_class
from fairmark_load import Interruption, OwnLoader, describe_thrown, import_own
from fairmark_student import own_path
from fairmark_wire import Message, answer, in_child, read_request

SETTINGS = json.loads(sys.argv[1])
PASSED: Message = {"outcome": "passed"}
assertions = Assertions()


def failure_of(error: BaseException) -> Message:
    if isinstance(error, Unsupported):
        return {"outcome": "unsupported", "reason": f"pytest's {error}"}
    thrown = describe_thrown(error)
    if "notCompiled" in thrown:
        return {"outcome": "crashed", "reason": f"{thrown['notCompiled']} does not compile"}
    if "exited" in thrown:
        # Some tests report a failure by printing it and exiting.
        return {"outcome": "failed" if thrown["exited"] else "crashed", "reason": "it ended the program"}
    return {"outcome": "failed" if thrown["deliberate"] else "crashed", "reason": thrown["threw"]}


class Reporter(unittest.TestResult):
    """Tells the grader of each test, and of each subTest on its own."""

    def __init__(self) -> None:
        super().__init__()
        self.called: set[str] = set()
        self.outcome = PASSED
        self.title = ""
        self.subtests: Counter[str] = Counter()

    def note_call(self, operation: str) -> None:
        if operation not in self.called:
            answer({"called": operation})
        self.called.add(operation)

    def enter(self, name: str) -> None:
        # Only a whole test can be left out, since nothing can keep the body of a `with` from running.
        answer({"enter": self.title, "name": name})
        for operation in self.called:
            answer({"called": operation})

    def finish(self, name: str, outcome: Message, assertions_before: int = 0) -> None:
        answer({"unit": name, **outcome, "assertions": assertions.count - assertions_before})

    @contextmanager
    def subtest(self, msg: object = "", **params: object) -> Iterator[None]:
        self.subtests[self.title] += 1
        words = [str(value) for value in (msg, *params.values()) if value != "" and isinstance(value, (str, int))]
        name = f"{self.title} ({', '.join([str(self.subtests[self.title]), *words])})"
        before, outcome = assertions.count, PASSED
        self.enter(name)
        try:
            yield
        except unittest.SkipTest:
            pass
        except (Exception, SystemExit, Interruption, Unsupported) as error:
            outcome = failure_of(error)
        self.finish(name, outcome, before)
        self.enter(self.title)

    def startTest(self, test: unittest.TestCase) -> None:
        self.title, self.outcome, assertions.count = title_of(test), PASSED, 0
        self.called.clear()
        self.enter(self.title)
        vars(test).update(subTest=self.subtest)

    def stopTest(self, test: unittest.TestCase) -> None:
        self.finish(self.title, self.outcome)
        self.called.clear()

    def addError(self, test: Any, err: Any) -> None:
        if not isinstance(test, unittest.TestCase):
            self.finish(title_of(test), failure_of(err[1]))
        elif self.outcome is PASSED:
            self.outcome = failure_of(err[1])

    def addFailure(self, test: Any, err: Any) -> None:
        self.addError(test, err)

    def addExpectedFailure(self, test: Any, err: Any) -> None:
        """It passes. The base class would spend time on a traceback."""

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.outcome = {"outcome": "failed", "reason": "it was meant to fail"}


class TestLoader(OwnLoader):
    """Counts `assert` statements, and wraps each declared class before any other statement can use it."""

    wrapping: Wrapping
    wrapped: set[str] = set()

    def statements(self) -> list[ast.stmt]:
        return [assertions.visit(statement) for statement in super().statements()]

    def after_statement(self, module: ModuleType) -> None:
        for declared, place in SETTINGS["classes"].items():
            kind = vars(module).get(place["name"])
            if declared in self.wrapped or own_path(self.path) != place["path"]:
                continue
            if isinstance(kind, type) and is_own_class(kind):
                self.wrapped.add(declared)
                wrap_class(kind, place["operations"], self.wrapping)


def run_as_script(module: ModuleType, suite: str, reporter: Reporter) -> None:
    """A file with no test by name may still check things when it is started, as one test."""
    with open(str(module.__file__), encoding="utf-8") as file:
        code = compile(assertions.visit(ast.parse(file.read())), file.name, "exec", dont_inherit=True)
    outcome = PASSED
    try:
        exec(code, {**vars(module), "__name__": "__main__"})
    except SystemExit as error:
        outcome = failure_of(error) if error.code else PASSED
    except BaseException as error:
        outcome = failure_of(error)
    reporter.finish(suite, outcome)


def tear_down_shared(suite: str, reporter: Reporter) -> None:
    """A fixture may assert something as it is torn down, which then counts as one more test."""
    outcome, before = PASSED, assertions.count
    try:
        shared_cleanups.close()
    except BaseException as error:
        outcome = failure_of(error)
    if outcome is not PASSED or assertions.count > before:
        reporter.finish(f"{suite} (teardown)", outcome, before)


def run_suite(suite: str, choice: str, *skipped: str) -> Message:
    fault, _, reading = choice.partition("@")
    reporter = Reporter()
    code = importlib.import_module("faults")
    del sys.modules["faults"]
    mended = {operation: code.MENDED[operation] for operation in SETTINGS["mended"] if operation in code.MENDED}
    TestLoader.wrapping = Wrapping(
        code.WRAPPERS, mended, fault, reading, reporter.note_call, cannot_judge=lambda: answer({"unsure": True})
    )
    # Tests that draw random numbers must meet the same ones on correct code and on each fault.
    random.seed(1)

    place = SETTINGS["suites"][suite]
    if place["hasConftest"]:
        import_own(place["folder"], "conftest")
    module = import_own(place["folder"], place["module"])
    unsupported = unsupported_in(module)
    if unsupported is not None:
        reporter.finish(f"{suite} ({unsupported})", {"outcome": "unsupported", "reason": unsupported})
    tests = list(tests_in(module))
    if not tests:
        run_as_script(module, suite, reporter)
        return {"done": True}
    # What a file asserts or does wrong at its top level makes it a test of its own.
    errors = [error for path, error in OwnLoader.failures if own_path(path) == suite]
    errors[:0] = [error for _, error in OwnLoader.failures if isinstance(error, Unsupported)]
    if errors or reporter.called or assertions.count:
        reporter.finish(suite, failure_of(errors[0]) if errors else PASSED)
    unittest.TestSuite(test for test in tests if title_of(test) not in skipped).run(reporter)
    if shared:
        tear_down_shared(suite, reporter)
    return {"done": True}


def serve() -> None:
    sys.path.insert(0, SETTINGS["faultFolder"])
    sys.modules["pytest"] = fairmark_pytest
    # A file with no main guard starts unittest's own runner as it is imported.
    vars(unittest).update(main=lambda *args, **options: None)
    fairmark_load.prepare(TestLoader)
    while True:
        verb, *fields = read_request()
        if verb == "run":
            in_child(partial(run_suite, *fields))
        else:
            answer({"suites": list(SETTINGS["suites"])})


if __name__ == "__main__":
    serve()
