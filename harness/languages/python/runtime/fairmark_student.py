"""Tells a student's code from Python's and ours, and gives it the surroundings that it had on their machine."""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False  # Importing typing would slow every program's start.
if TYPE_CHECKING:
    from typing import Any, Callable

ROOT = os.getcwd()
real_open = open
real_chdir = os.chdir


def own_path(filename: object) -> str | None:
    """The path within the submission, if the file is the student's."""
    if not isinstance(filename, str) or filename.startswith("<"):
        return None
    path = os.path.normpath(os.path.join(ROOT, filename))
    return path[len(ROOT) + 1:] if path.startswith(ROOT + os.sep) else None


def is_own_namespace(namespace: dict[str, Any]) -> bool:
    """Whether these are the globals of one of the student's modules."""
    return own_path(namespace.get("__file__")) is not None


def find_by_name(path: str) -> str | None:
    """The submission's file with the same name as `path`, in any folder and any letter case."""
    wanted = path.replace("\\", "/").rpartition("/")[2].lower()
    found = [os.path.join(folder, name) for folder, _, names in os.walk(ROOT) for name in names]
    matching = sorted(other for other in found if os.path.basename(other).lower() == wanted)
    return min(matching, key=len) if matching else None


def forgiving_open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """A path that worked on Windows, or from an editor's working folder, still finds its file."""
    try:
        return real_open(file, mode, *args, **options)
    except FileNotFoundError:
        found = find_by_name(os.fsdecode(file)) if "r" in mode else None
        if found is None:
            raise
    return real_open(found, mode, *args, **options)


def forgiving_chdir(path: Any) -> None:
    """A folder on the student's own drive is the one that their files are in."""
    if not isinstance(path, str) or path[1:2] != ":":
        real_chdir(path)


def prepare(on_stub: Callable[[str], None]) -> None:
    """`on_stub` is called in place of a function that did not compile."""
    # A mark must not depend on which packages the grader's machine happens to have.
    sys.path[:] = [folder for folder in sys.path if not folder.endswith(("dist-packages", "site-packages"))]
    sys.path += [os.path.abspath(folder) for folder in os.environ.get("FAIRMARK_PATH", ".").split(os.pathsep)]
    vars(builtins).update(open=forgiving_open, __fairmark_not_compiled__=on_stub)
    vars(io).update(open=forgiving_open)
    vars(os).update(chdir=forgiving_chdir, startfile=lambda *document: None)
