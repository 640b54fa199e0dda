"""Runs an instructor's tests on pytest. It answers the requests that harness/languages/test-runner.ts describes."""

from __future__ import annotations

import gc
import importlib.util
import inspect
import json
import os
import random
import re
import site
import sys
import unittest
from collections.abc import Generator
from typing import Any

import pytest

import fairmark_gradescope
import fairmark_load
import fairmark_pytest
import fairmark_stand_ins
from fairmark_load import Interruption, describe_thrown
from fairmark_stand_ins import Loader, Missing
from fairmark_student import ROOT, is_own_namespace, own_path
from fairmark_traceback import own_frames
from fairmark_wire import Message, answer

SETTINGS = json.loads(sys.argv[1])
UNUSED_PLUGINS = "cacheprovider stepwise junitxml pastebin doctest faulthandler freeze_support setuponly setupplan"
OPTIONS = [
    *["--rootdir=.", "--confcutdir=.", "--capture=no", "--tb=native", "--verbose", "--no-header"],
    *["-c", SETTINGS.get("settingsFile", os.devnull), "--override-ini=addopts=", "--override-ini=required_plugins="],
    *[f"-pno:{plugin}" for plugin in UNUSED_PLUGINS.split()],
]
FRAMEWORK = ("pytest", "_pytest", "pluggy", "unittest", "fairmark")

HookWrapper = Generator[None, Any, None]


def failure_of(error: BaseException) -> Message:
    if isinstance(error, pytest.Collector.CollectError):
        error = error.__cause__ or error
    error = getattr(error, "excinfo", (None, error))[1]  # A conftest.py that failed.
    if isinstance(error, pytest.FixtureLookupError):
        return {"outcome": "crashed", "reason": f"fixture {error.argname!r} not found"}
    thrown = describe_thrown(error)
    frames = reversed(own_frames(error.__traceback__))
    stack = thrown.get("stack") or "\n".join(f"{path}:{line}" for path, line, _ in frames)
    if "notCompiled" in thrown:
        return {"outcome": "crashed", "reason": f"{thrown['notCompiled']} does not compile", "stack": stack}
    reason = str(thrown.get("threw", "it ended the program")).removeprefix("AssertionError: ")
    reason = re.sub(r"^AttributeError: module '(.+)' has no attribute '(.+)'$", r"\2 is not defined in \1", reason)
    if isinstance(error, (NameError, AttributeError)) and Loader.failures:
        cause = describe_thrown(Loader.failures[0][1]).get("threw", "it ended the program")
        reason += f"\nEarlier, {own_path(Loader.failures[0][0])} failed as it was imported: {cause}"
    return {"outcome": "failed", "reason": reason, "stack": stack}


def name_of(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2].replace("::", ".")


def lines_of(item: pytest.Item) -> list[int] | None:
    """The first and last line of a test, with its decorators, if it is written in the file that it is run from."""
    function = inspect.unwrap(getattr(item, "function", lines_of))
    if getattr(getattr(function, "__code__", None), "co_filename", None) != str(item.path):
        return None
    lines, first = inspect.getsourcelines(function)
    return [first, first + len(lines) - 1]


class Reporter:
    """A pytest plugin that sends the events."""

    def __init__(self) -> None:
        self.ids: dict[pytest.Item, str] = {}
        self.outcome: Message | None = None
        self.is_listing = False

    def number(self, items: list[pytest.Item]) -> None:
        """A case is known by its place, since its title may depend on the student's values."""
        counts: dict[str, int] = {}
        for item in items:
            function, bracket, _ = name_of(item).partition("[")
            counts[function] = counts.get(function, 0) + 1
            self.ids[item] = f"{function}[{counts[function]}]" if bracket else function

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        if call.when == "collect":
            answer({"unit": node.name, **failure_of(call.excinfo.value)})

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> HookWrapper:
        function = getattr(item, "function", None)
        label: Message = {"id": self.ids[item], "title": name_of(item)}
        if self.is_listing:
            label.update(fairmark_gradescope.settings_of(function), lines=lines_of(item))
        answer({"enter": self.ids[item], "test": label})
        self.outcome = None
        fairmark_stand_ins.stops.clear()
        fairmark_gradescope.shares.clear()
        yield
        # A test that expects any exception at all must not pass for want of the code that it tests.
        stopped = [failure_of(stop) for stop in fairmark_stand_ins.stops[:1]]
        outcome = next(iter(stopped), self.outcome) or {"outcome": "passed"}
        answer({"unit": self.ids[item], **fairmark_gradescope.with_partial_credit(outcome)})

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        function: Any = inspect.unwrap(getattr(item, "function", lines_of))
        for name in getattr(getattr(function, "__code__", None), "co_names", ()):
            if isinstance(function.__globals__.get(name), Missing):
                function.__globals__[name].fairmark_stop()
        if inspect.iscoroutinefunction(function) and not isinstance(getattr(item, "instance", 0), unittest.TestCase):
            self.outcome = {"outcome": "unsupported", "reason": "a plugin for async tests"}

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> HookWrapper:
        report = (yield).get_result()
        if self.outcome is None and report.skipped:
            self.outcome = {"outcome": "skipped", "reason": "it was skipped"}
        elif self.outcome is None and report.failed:
            was_meant_to_fail: Message = {"outcome": "failed", "reason": "it was meant to fail"}
            self.outcome = was_meant_to_fail if call.excinfo is None else failure_of(call.excinfo.value)


reporter = Reporter()


def make_room_for_own_modules() -> None:
    """pytest has imported much of Python's own library, where a student may have a calendar.py or a numbers.py."""
    sys.path.insert(0, ROOT)
    sys.path_importer_cache.pop(ROOT, None)
    for name in os.listdir(ROOT):
        loaded = sys.modules.get(name[:-3]) if name.endswith(".py") and not name.startswith(FRAMEWORK) else None
        if loaded is not None and loaded.__name__ != "__main__" and not is_own_namespace(vars(loaded)):
            del sys.modules[name[:-3]]


def run_suite(session: pytest.Session, suite: str, purpose: str, *skipped: str) -> None:
    gc.freeze()  # A collection would copy every page that this fork shares.
    gc.enable()
    random.seed(1)
    reporter.is_listing = purpose != ""
    for library in SETTINGS["libraries"]:
        if importlib.util.find_spec(library) is None:
            return answer({"unit": suite, "outcome": "crashed", "reason": f"No module named {library!r}"})
    make_room_for_own_modules()
    # As if the file had been named on the command line: pytest then rewrites its assertions, whatever it is called.
    session.config.addinivalue_line("python_files", os.path.basename(suite))
    try:
        session.perform_collect([os.path.abspath(suite)])
    except (Exception, Interruption) as error:
        return answer({"unit": suite, **failure_of(error)})
    Missing.is_collecting = False
    for stop in fairmark_stand_ins.absences if purpose == "reference" else []:
        answer({"unit": suite, **failure_of(stop)})
    reporter.number(session.items)
    session.items[:] = [item for item in session.items if reporter.ids[item] not in skipped]
    session.testsfailed = 0
    session.config.hook.pytest_runtestloop(session=session)


def main() -> None:
    installed = site.getsitepackages()
    fairmark_load.prepare(Loader)
    if SETTINGS["libraries"]:
        sys.path += installed
    fairmark_stand_ins.install(SETTINGS["files"], installed)
    fairmark_gradescope.install()
    # With nothing of the suite's to read as it starts, pytest can be started before the files are there.
    files = [__file__] if SETTINGS["startsEmpty"] else SETTINGS["suites"]
    server = fairmark_pytest.Server(SETTINGS["suites"], run_suite)
    fairmark_pytest.start([*OPTIONS, *(os.path.abspath(file) for file in files)], [server, reporter])
