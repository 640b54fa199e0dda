"""Counts the assertions that a test makes: `assert` statements, unittest's methods, and pytest's `raises`."""

from __future__ import annotations

import ast
import builtins
import unittest
from functools import wraps
from typing import Any, Callable

import pytest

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
    """An `assert` statement counts only in a tree that this has visited."""

    def __init__(self) -> None:
        self.count = 0
        vars(builtins)[COUNTER] = self.note
        for old, new in OLD_NAMES.items():
            setattr(unittest.TestCase, old, getattr(unittest.TestCase, new))
        for name, method in list(vars(unittest.TestCase).items()):
            if name.startswith("assert"):
                setattr(unittest.TestCase, name, self.counting(method))
        vars(pytest).update(raises=self.counting(pytest.raises), warns=self.counting(pytest.warns))

    def note(self) -> None:
        self.count += 1

    def counting(self, method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def counted(*args: Any, **options: Any) -> Any:
            self.note()
            return method(*args, **options)

        return counted

    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        note = ast.copy_location(ast.Expr(ast.Call(ast.Name(COUNTER, ast.Load()), [], [])), node)
        return [ast.fix_missing_locations(note), node]
