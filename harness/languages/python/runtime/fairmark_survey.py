"""Answers with what harness/languages/python/modules.ts needs to know of each text. It runs none of them."""

from __future__ import annotations

import ast
import io
import warnings
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec

from fairmark_foreign import without_foreign_imports
from fairmark_repair import Problem, needs_newer_python, repair
from fairmark_wire import answer, read_request

OTHER_PLATFORMS = ("msvcrt", "winsound", "winreg")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# What has joined the standard library since Python 3.9, and is within a student's reach.
NEWER_NAMES = {
    "typing": "Self override TypeAlias ParamSpec Concatenate TypeGuard TypeIs Never assert_never assert_type "
    "LiteralString Required NotRequired ReadOnly Unpack TypeVarTuple".split(),
    "itertools": ["pairwise", "batched"],
    "enum": ["StrEnum"],
    "datetime": ["UTC"],
    "warnings": ["deprecated"],
    "copy": ["replace"],
}


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "__name__" in ast.dump(node.test)


def is_standard(name: str) -> bool:
    """The script is started without site packages, so whatever can be found here comes with Python."""
    needed = "_tkinter" if name in ("tkinter", "turtle") else name
    return needed == "__main__" or find_spec(needed) is not None


def imports_in(node: ast.AST, optional: bool = False, in_function: bool = False) -> Iterator[dict[str, object]]:
    """An import is optional if the code goes on without it, or makes it only under some condition."""
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        names = [alias.name for alias in node.names]
        level = node.level if isinstance(node, ast.ImportFrom) else 0
        for module in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
            yield {
                "module": module,
                "names": names if isinstance(node, ast.ImportFrom) else [],
                "level": level,
                "optional": optional or (in_function and module in OTHER_PLATFORMS),
                "standard": level == 0 and is_standard(module.partition(".")[0]),
            }
    is_tried = isinstance(node, ast.Try) and any(map(catches_import_error, node.handlers))
    is_suppressed = isinstance(node, ast.With) and "suppress" in ast.dump(node.items[0])
    is_conditional = isinstance(node, ast.If) and not is_main_guard(node)
    for child in ast.iter_child_nodes(node):
        is_optional = optional or is_tried or is_suppressed or is_conditional
        yield from imports_in(child, is_optional, in_function or isinstance(node, FUNCTIONS))


def catches_import_error(handler: ast.ExceptHandler) -> bool:
    caught = "Exception" if handler.type is None else ast.dump(handler.type)
    return any(name in caught for name in ("ImportError", "ModuleNotFoundError", "Exception"))


def does_something(statement: ast.stmt) -> bool:
    """Whether a statement at the top of a file acts, as against defining something."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Call)
    if isinstance(statement, (ast.If, ast.Try, ast.With, ast.For)):
        return is_main_guard(statement) or any(map(does_something, statement.body))
    return isinstance(statement, (ast.While, ast.Raise))


def names_taken(node: ast.AST) -> Iterator[tuple[str, str, int]]:
    """Each `from module import name` and `module.name`, with its line. An import under `try` or `if` is left out."""
    if isinstance(node, ast.ImportFrom) and node.level == 0:
        yield from ((node.module or "", alias.name, node.lineno) for alias in node.names)
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        yield node.value.id, node.attr, node.lineno
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, (ast.Try, ast.If)) and isinstance(child, ast.ImportFrom)):
            yield from names_taken(child)


def newer_name_in(tree: ast.Module) -> Problem | None:
    imported = {found["module"] for found in imports_in(tree)}
    for module, name, line in names_taken(tree):
        if module in imported and name in NEWER_NAMES.get(module, ()) and not hasattr(import_module(module), name):
            return Problem(f"this Python has no {module}.{name}", line)
    return None


def survey(source: str) -> dict[str, object]:
    original = io.StringIO(source, newline=None).read()
    text, repairs, problem = repair(original)
    text = text if problem else without_foreign_imports(text)
    tree = ast.parse("" if problem else text)
    is_newer = problem is not None and needs_newer_python(text.split("\n"), problem)
    newer_name = newer_name_in(tree)
    obstacle = problem or newer_name
    return {
        "text": None if text == original else text,
        "repairs": [made._asdict() for made in repairs],
        "problem": obstacle and obstacle._asdict(),
        "needsNewerPython": is_newer or newer_name is not None,
        "imports": list(imports_in(tree)),
        "runs": problem is not None or any(map(does_something, tree.body)),
    }


def serve() -> None:
    warnings.simplefilter("ignore")
    while True:
        _verb, *sources = read_request()
        try:
            answer({"surveyed": [survey(source) for source in sources]})
        except Exception as error:
            answer({"failure": repr(error)})


if __name__ == "__main__":
    serve()
