"""Rewrites the imports that would fail only because this machine is not the student's. Lines keep their numbers."""

from __future__ import annotations

import ast
import re

WINDOWS_MODULES = ("msvcrt", "winsound")
# An editor adds an import of one of these by itself, for any name that it has too.
OFTEN_UNUSED = "turtle tkinter winreg numpy pandas matplotlib scipy sympy pygame PIL pip setuptools".split()


def rewritten(statement: ast.stmt, line: str, used: set[str]) -> str:
    is_alone = statement.end_lineno == statement.lineno and ";" not in line
    if not isinstance(statement, (ast.Import, ast.ImportFrom)) or not is_alone:
        return line
    is_from = isinstance(statement, ast.ImportFrom)
    modules = [getattr(statement, "module", None) or ""] if is_from else [alias.name for alias in statement.names]
    bound = {(alias.asname or alias.name).partition(".")[0] for alias in statement.names}
    if all(module.partition(".")[0] in OFTEN_UNUSED for module in modules) and not bound & (used | {"*"}):
        return "pass"
    for name in set(modules) & set(WINDOWS_MODULES):
        keeps_name = not is_from and name in bound
        line = re.sub(rf"\b{name}\b", "fairmark_windows" + (f" as {name}" if keeps_name else ""), line, count=1)
    return line


def without_foreign_imports(text: str) -> str:
    """`text` must parse. An import under `try` or `if` is the student's own way round, and is left alone."""
    if not any(name in text for name in (*WINDOWS_MODULES, *OFTEN_UNUSED)):
        return text
    tree, lines = ast.parse(text), text.split("\n")
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for statement in tree.body:
        lines[statement.lineno - 1] = rewritten(statement, lines[statement.lineno - 1], used)
    return "\n".join(lines)
