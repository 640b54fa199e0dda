"""A pytest plugin that sends the events of harness/languages/test-runner.ts."""

from __future__ import annotations

import inspect
import re
import unittest
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

import pytest

from fairmark_assertions import Assertions
from fairmark_load import Interruption, describe_thrown
from fairmark_wire import Message, answer

PASSED: Message = {"outcome": "passed"}
# pytest's functions are all old. What it has gained since is classes and constants.
NEWER_PYTEST = re.compile(r"module '?pytest'? has no attribute '?[A-Z]|cannot import name '[A-Z]\w*' from 'pytest'")
NEWER_UNITTEST = re.compile(
    r"has no attribute '(assert(Not)?(StartsWith|EndsWith|HasAttr|IsSubclass)|assertNoLogs|enter(Class)?Context)'"
)
# From common plugins, or from a newer pytest.
ABSENT_FIXTURES = "benchmark capteesys check event_loop faker freezer fs mocker snapshot subtests".split()
# Below its first line, pytest's account of an assertion has objects' addresses.
REST_OF_ACCOUNT = re.compile(r"^((?:AssertionError: )?assert [^\n]*).*", re.MULTILINE | re.DOTALL)

HookWrapper = Generator[None, Any, None]


def unsupported(lacking: str) -> Message:
    return {"outcome": "unsupported", "reason": lacking}


def lacked_by(error: BaseException) -> str | None:
    """What the grader would need to run the test that raised `error`, if that is why it did."""
    if isinstance(error, pytest.FixtureLookupError) and error.argname in ABSENT_FIXTURES:
        return f"the fixture {error.argname}"
    if not isinstance(error, (AttributeError, ImportError)):
        return None
    if NEWER_PYTEST.search(str(error)):
        return "a newer pytest"
    return "a newer Python" if NEWER_UNITTEST.search(str(error)) else None


def failure_of(error: BaseException) -> Message:
    lacking = lacked_by(error)
    if lacking is not None:
        return unsupported(lacking)
    if isinstance(error, pytest.FixtureLookupError):
        return {"outcome": "failed", "reason": f"fixture {error.argname!r} not found"}
    thrown = describe_thrown(error)
    if "notCompiled" in thrown:
        return {"outcome": "crashed", "reason": f"{thrown['notCompiled']} does not compile"}
    if "exited" in thrown:
        # Some tests report a failure by printing it and exiting.
        return {"outcome": "failed" if thrown["exited"] else "crashed", "reason": "it ended the program"}
    reason = REST_OF_ACCOUNT.sub(r"\1", str(thrown["threw"]))
    return {"outcome": "failed" if thrown["deliberate"] else "crashed", "reason": reason}


def title_of(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2].replace("::", ".")


class Reporter:
    """Tells the grader of each test, and of each subTest on its own."""

    def __init__(self) -> None:
        self.assertions = Assertions()
        self.called: set[str] = set()
        self.outcome = PASSED
        self.title = ""
        self.subtests = 0
        setattr(unittest.TestCase, "subTest", staticmethod(self.subtest))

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
        answer({"unit": name, **outcome, "assertions": self.assertions.count - assertions_before})

    def start_afresh(self, title: str = "") -> None:
        self.title, self.outcome, self.subtests, self.assertions.count = title, PASSED, 0, 0
        self.called.clear()

    @contextmanager
    def subtest(self, msg: object = "", **params: object) -> Iterator[None]:
        self.subtests += 1
        words = [str(value) for value in (msg, *params.values()) if value != "" and isinstance(value, (str, int))]
        name = f"{self.title} ({', '.join([str(self.subtests), *words])})"
        before, outcome = self.assertions.count, PASSED
        self.enter(name)
        try:
            yield
        except unittest.SkipTest:
            pass
        except (Exception, SystemExit, Interruption) as error:
            outcome = failure_of(error)
        self.finish(name, outcome, before)
        self.enter(self.title)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_pycollect_makeitem(self, name: str) -> HookWrapper:
        """A test that cannot be collected, as with a slip in `parametrize`, would take its whole file with it."""
        collected = yield
        if collected.excinfo is not None:
            self.finish(name, failure_of(collected.excinfo[1]))
            collected.force_result([])

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        if call.when == "collect":
            self.finish(node.name, failure_of(call.excinfo.value))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> HookWrapper:
        self.start_afresh(title_of(item))
        self.enter(self.title)
        if inspect.iscoroutinefunction(getattr(item, "obj", None)) and not item.get_closest_marker("skip"):
            if not issubclass(getattr(item, "cls", None) or object, unittest.TestCase):
                self.outcome = unsupported("a plugin for async tests")
        yield
        self.finish(self.title, self.outcome)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> HookWrapper:
        report = (yield).get_result()
        if report.failed and self.outcome is PASSED:
            was_meant_to_fail: Message = {"outcome": "failed", "reason": "it was meant to fail"}
            self.outcome = was_meant_to_fail if call.excinfo is None else failure_of(call.excinfo.value)
