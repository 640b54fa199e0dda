"""Reads the objects of a program that is running."""

from __future__ import annotations

import gc
import json
import sys
from collections.abc import Iterator
from types import CoroutineType, FrameType, GeneratorType, ModuleType
from typing import Any

from fairmark_heap import Fields, Heap, Roots, class_attribute, is_followed, is_own_class, isinstance_of, scalar
from fairmark_student import is_own_namespace


def running_frames() -> Iterator[FrameType]:
    for innermost in sys._current_frames().values():
        frame: FrameType | None = innermost
        while frame is not None:
            yield frame
            frame = frame.f_back


def suspended_frames() -> Iterator[FrameType]:
    """Nothing leads to a task that awaits but the event loop, so the collector is asked for them."""
    for value in gc.get_objects():
        if type(value) is CoroutineType and not value.cr_running and value.cr_frame is not None:
            yield value.cr_frame
        elif type(value) is GeneratorType and not value.gi_running and value.gi_frame is not None:
            yield value.gi_frame


def variables(owner: str, namespace: Any) -> Iterator[tuple[str, object]]:
    for name, value in list(namespace.items()):
        if type(name) is not str or name.startswith("__") and name.endswith("__"):
            continue
        if isinstance_of(value, type):
            if is_own_class(value) and not isinstance_of(namespace, type(vars(type))):
                yield from variables(name, class_attribute(value, "__dict__"))
        elif value is None or scalar(value) is not None or is_followed(value):
            yield f"{owner}.{name}", value


def program_roots() -> Fields:
    """Each variable of the student's modules, classes and unfinished functions."""
    found: Fields = []
    for name, module in list(sys.modules.items()):
        if type(module) is ModuleType and is_own_namespace(vars(module)):
            found += variables(name, vars(module))
    for frame in [*running_frames(), *suspended_frames()]:
        if is_own_namespace(frame.f_globals) and frame.f_locals is not frame.f_globals:
            found += variables(frame.f_code.co_name, frame.f_locals)

    named: dict[str, object] = {}
    for index, (name, value) in enumerate(found):
        named[name if named.get(name, value) is value else f"{name} ({index})"] = value
    return list(named.items())


# A snapshot is taken after every input, so it is kept small.
heap, roots = Heap(most=2000), Roots()


def snapshot() -> str:
    roots.fields = program_roots()
    return json.dumps(heap.snapshot(roots))
