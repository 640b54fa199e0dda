"""Patches a module of Python's own if and when it is imported. Importing it ourselves would slow every run."""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False  # Importing typing would slow every program's start.
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, Callable

LIBRARY = os.path.dirname(os.__file__)


class PatchOnImport:
    def __init__(self, name: str, patch: Callable[[ModuleType], None]) -> None:
        self.name = name
        self.patch = patch

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == self.name else None
        # A student's own random.py hides Python's.
        if spec is None or spec.loader is None or not (spec.origin or "").startswith(LIBRARY):
            return None
        execute = spec.loader.exec_module

        def execute_and_patch(module: ModuleType) -> None:
            execute(module)
            self.patch(module)

        vars(spec.loader).update(exec_module=execute_and_patch)
        return spec


def when_imported(name: str, patch: Callable[[ModuleType], None]) -> None:
    if name in sys.modules:
        patch(sys.modules[name])
    else:
        sys.meta_path.insert(0, PatchOnImport(name, patch))
