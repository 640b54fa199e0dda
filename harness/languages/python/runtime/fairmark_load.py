"""Imports a student's modules for their classes and tests, without starting their program."""

from __future__ import annotations

import __future__
import ast
import builtins
import importlib
import io
import os
import sys
from importlib.machinery import FileFinder, PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from opcode import opname
from types import CodeType, ModuleType

import fairmark_clock
import fairmark_student
from fairmark_traceback import own_frames
from fairmark_wire import Message

TYPE_CHECKING = False  # Importing typing would slow every driver's start.
if TYPE_CHECKING:
    from typing import Any, Iterator, NoReturn


class Interruption(BaseException):
    """Stops student code on the grader's behalf. `except Exception` lets it through."""

    def __init__(self, answer: Message) -> None:
        super().__init__(answer)
        self.answer = answer


class AskedForInput(Interruption):
    def __init__(self) -> None:
        super().__init__({"threw": "an error: it waits for input", "deliberate": False, "stack": ""})


class NobodyTypes(io.StringIO):
    def readline(self, size: Any = -1) -> NoReturn:
        raise AskedForInput


def stop_at_stub(name: str) -> NoReturn:
    raise Interruption({"notCompiled": name})


def is_deliberate(error: BaseException) -> bool:
    """Whether a `raise` or `assert` made the error, as against Python itself."""
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    return trace is not None and opname[trace.tb_frame.f_code.co_code[trace.tb_lasti]] == "RAISE_VARARGS"


def describe_thrown(error: BaseException) -> Message:
    """A failure, as harness/languages/driver.ts describes it."""
    if isinstance(error, Interruption):
        return error.answer
    if isinstance(error, SystemExit):
        return {"exited": error.code if isinstance(error.code, int) else int(error.code is not None)}
    try:
        words = str(error)
    except Exception:
        words = ""
    return {
        "threw": f"{type(error).__name__}: {words}".removesuffix(": "),
        "deliberate": is_deliberate(error),
        "stack": "\n".join(f"{path}:{line}" for path, line, _ in reversed(own_frames(error.__traceback__))),
        "types": [kind.__name__ for kind in type(error).__mro__[:-1]],
    }


def starts_program(statement: ast.stmt) -> bool:
    """A loop, or a call such as main(), that a main guard would have kept from running."""
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        called = statement.value.func
        return getattr(called, "id", getattr(called, "attr", "")) in ("main", "run", "start", "play")
    return isinstance(statement, ast.While)


class OwnLoader(SourceFileLoader):
    """Runs a module one statement at a time, so that a try-out at its top level cannot keep a class from being made."""

    # What went wrong in those statements, by file.
    failures: list[tuple[str, BaseException]] = []
    # Texts to load in place of the student's files, by path.
    edited: dict[str, str] = {}
    # What `compile_ahead` made, by file and text.
    compiled: dict[tuple[str, bytes], list[CodeType]] = {}

    def get_data(self, path: str) -> bytes:
        text = self.edited.get(fairmark_student.own_path(path) or "")
        return super().get_data(path) if text is None else text.encode()

    def statements(self) -> list[ast.stmt]:
        body = ast.parse(self.get_data(self.path).decode(), self.path).body
        return [statement for statement in body if not starts_program(statement)]

    def after_statement(self, module: ModuleType) -> None:
        """For a subclass that needs to see each definition as soon as it is made."""

    def compile_statements(self) -> Iterator[CodeType]:
        flags = 0
        for statement in self.statements():
            code: CodeType = compile(ast.Module([statement], []), self.path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            yield code

    def exec_module(self, module: ModuleType) -> None:
        for code in self.compiled.get((self.path, self.get_data(self.path))) or self.compile_statements():
            try:
                exec(code, vars(module))
            except BaseException as error:
                self.failures.append((self.path, error))
            self.after_statement(module)


def prepare(loader: type[OwnLoader]) -> None:
    """From here on, `loader` imports the student's files."""
    find_with_loader = FileFinder.path_hook((loader, [".py"]))

    def find_own(folder: str) -> Any:
        if fairmark_student.own_path(f"{folder}/module.py") is None:
            raise ImportError("not the student's folder")
        return find_with_loader(folder)

    sys.path_hooks.insert(0, find_own)
    fairmark_student.prepare(stop_at_stub)
    fairmark_clock.install(marks_pauses=False)
    sys.stdin = NobodyTypes()
    vars(builtins).update(exit=sys.exit, quit=sys.exit)


def own_folder(folder: str) -> str:
    return f"{fairmark_student.ROOT}/{folder}".removesuffix("/.")


# The modules that `compile_ahead` found, by folder and name. Nothing has been run in them.
unloaded: dict[tuple[str, str], ModuleType] = {}


def import_ahead(used: set[str]) -> None:
    """These take longer to import than a call takes. A file of the student's may hide any that they import in turn."""
    wanted = used & {"typing", "dataclasses", "string", "fractions", "decimal"}
    entries = (name for _, folders, files in os.walk(fairmark_student.ROOT) for name in folders + files)
    stems = (name.removesuffix(".py") for name in entries)
    if wanted and hasattr(sys, "stdlib_module_names") and sys.stdlib_module_names.isdisjoint(stems):
        for name in sorted(wanted):
            importlib.import_module(name)


def compile_ahead(folder: str, name: str) -> None:
    """Finds and compiles a module, so that each process that is forked from this one need only run it."""
    spec = None if "." in name else PathFinder.find_spec(name, [own_folder(folder)])
    if spec is None or not isinstance(loader := spec.loader, OwnLoader):
        return
    try:
        statements = list(loader.compile_statements())
    except Exception:
        return  # Importing it will meet the same error, and report it.
    loader.compiled[loader.path, loader.get_data(loader.path)] = statements
    unloaded[folder, name] = module_from_spec(spec)
    import_ahead({used for code in statements for used in code.co_names})


def import_own(folder: str, name: str) -> ModuleType:
    """Imports as if Python had been started in `folder`, where a module may have the name of one of Python's own."""
    sys.path.insert(0, own_folder(folder))
    if name in sys.modules and not fairmark_student.is_own_namespace(vars(sys.modules[name])):
        del sys.modules[name]
    if name not in sys.modules and (module := unloaded.pop((folder, name), None)):
        sys.modules[name] = module
        vars(module)["__loader__"].exec_module(module)
    return sys.modules.get(name) or importlib.import_module(name)


def method_name(owner: type, name: str) -> str | None:
    """How a class spells an operation: as asked, or in camelCase. What every object inherits is not the student's."""
    first, *rest = name.split("_")
    spellings = ["__str__", "__repr__"] if name == "__str__" else [name, first + "".join(map(str.capitalize, rest))]
    return next((found for found in spellings if any(found in vars(base) for base in owner.__mro__[:-1])), None)
