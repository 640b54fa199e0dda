"""Answers the requests that harness/languages/test-runner.ts describes, on the machine's own pytest.

pytest is started once, and waits where it would begin to collect. Each run goes on from there in a fork.
"""

from __future__ import annotations

import os
import sys
import unittest
from functools import partial
from typing import Callable, NoReturn

import pytest

from fairmark_wire import Message, answer, in_child, read_request

OPTIONS = [
    *["--rootdir=.", "--confcutdir=.", "--capture=no", "--tb=native", "--quiet", "--continue-on-collection-errors"],
    # Our loader imports the files, and has pytest rewrite their assertions.
    "--assert=plain",
    # These settings may name plugins that are not here, or stop a run early.
    *[f"--override-ini={name}=" for name in ("addopts", "required_plugins", "filterwarnings")],
]

# Given the session, and the fields of a request to run.
RunSuite = Callable[..., None]


class Server:
    def __init__(self, suites: list[str], run_suite: RunSuite) -> None:
        self.suites = suites
        self.run_suite = run_suite

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> NoReturn:
        while True:
            verb, *fields = read_request()
            if verb == "run":
                in_child(partial(self.run, session, fields))
            else:
                answer({"suites": self.suites})

    def run(self, session: pytest.Session, fields: list[str]) -> Message:
        self.run_suite(session, *fields)
        return {"done": True}


class ClassesAsInJava:
    """Collects a class with a name such as ListTest."""

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line("python_classes", "*Test*")


def start(arguments: list[str], plugins: list[object]) -> None:
    # A mark must not depend on which plugins the machine happens to have.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    main = pytest.main
    # A file with no main guard starts a runner of its own as it is imported.
    for runner in (pytest, unittest):
        vars(runner).update(main=lambda *args, **options: 0)
    sys.exit(main(arguments, plugins))


def serve(suites: list[str], reporter: object, run_suite: RunSuite) -> None:
    """For a student's own tests."""
    files = [os.path.abspath(suite) for suite in suites]
    start([*OPTIONS, *files], [Server(suites, run_suite), ClassesAsInJava(), reporter])
