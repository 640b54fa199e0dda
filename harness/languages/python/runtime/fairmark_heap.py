"""Reads student objects without running any of their code: no property, __getattr__, __eq__ or __repr__."""

from __future__ import annotations

import math
import sys
from collections import deque
from itertools import islice
from types import FunctionType, GetSetDescriptorType, MemberDescriptorType, MethodType, SimpleNamespace

from fairmark_student import is_own_namespace, own_path

TYPE_CHECKING = False  # Importing typing would slow every driver's start.
if TYPE_CHECKING:
    from typing import Any

MOST_OBJECTS = 2000
MOST_FIELDS = 1000
LONGEST_STRING = 200
# What an object with more fields than this holds is a table of data, and is read last.
LARGEST_RECORD = 32
SEQUENCES: tuple[Any, ...] = (list, tuple, deque, set, frozenset)
COLLECTIONS = (dict, *SEQUENCES)

Fields = list[tuple[str, object]]


class Roots:
    """The object that a whole program's graph starts from."""

    def __init__(self) -> None:
        self.fields: Fields = []


def class_attribute(kind: type, name: str) -> Any:
    """Goes round any metaclass."""
    return vars(type)[name].__get__(kind)


def is_own_class(kind: type) -> bool:
    name = class_attribute(kind, "__dict__").get("__module__")
    module = sys.modules.get(name) if isinstance(name, str) else None
    return module is not None and is_own_namespace(vars(module))


def is_followed(value: object) -> bool:
    kind = type(value)
    if isinstance_of(value, FunctionType):
        return bool(closure_of(value))
    if kind is MethodType or kind is SimpleNamespace:
        return True
    return issubclass(kind, COLLECTIONS) or is_own_class(kind)


def isinstance_of(value: object, kind: Any) -> bool:
    """isinstance itself may ask the object for its __class__."""
    return issubclass(type(value), kind)


def closure_of(function: Any) -> Fields:
    fields: Fields = []
    if own_path(function.__code__.co_filename) is None:
        return fields
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        try:
            fields.append((name, cell.cell_contents))
        except ValueError:
            continue  # The variable has no value yet.
    return fields


def members_of(value: Any) -> Fields:
    if isinstance_of(value, dict):
        entries = enumerate(islice(dict.items(value), MOST_FIELDS))
        return [(key if type(key) is str else str(index), item) for index, (key, item) in entries]
    for base in SEQUENCES:
        if isinstance_of(value, base):
            return [(str(index), item) for index, item in enumerate(islice(base.__iter__(value), MOST_FIELDS))]
    return []


def attributes_of(value: object) -> Fields:
    """What is in the object's __dict__ and its __slots__."""
    found: dict[str, object] = {}
    for owner in class_attribute(type(value), "__mro__")[:-1]:
        for name, descriptor in class_attribute(owner, "__dict__").items():
            try:
                if name == "__dict__" and type(descriptor) in (GetSetDescriptorType, MemberDescriptorType):
                    found.update(descriptor.__get__(value))
                elif type(descriptor) is MemberDescriptorType:
                    found[name] = descriptor.__get__(value)
            except AttributeError:
                continue  # A slot that was never filled.
    found.pop("__orig_class__", None)
    return [(name, item) for name, item in found.items() if type(name) is str]


def fields_of(value: Any) -> Fields:
    if type(value) is Roots:
        return value.fields
    if type(value) is FunctionType:
        return closure_of(value)
    if type(value) is MethodType:
        return [("self", value.__self__)]
    is_plain_collection = any(type(value) is kind for kind in COLLECTIONS)
    return members_of(value) + ([] if is_plain_collection else attributes_of(value))


def scalar(value: Any) -> object:
    if type(value) is str:
        return value[:LONGEST_STRING]
    is_number = type(value) is int and abs(value) < 2**53 or type(value) is float and math.isfinite(value)
    return value if is_number or type(value) is bool else None


class Heap:
    def __init__(self) -> None:
        # Each object is kept alive, or a later one could take its address and so its id.
        self.known: dict[int, tuple[int, object]] = {}

    def id_of(self, value: object) -> int:
        return self.known.setdefault(id(value), (len(self.known), value))[0]

    def snapshot(self, root: object) -> dict[str, object]:
        """A HeapGraph, as harness/result/heap.ts describes it."""
        found = self.reachable(root)
        objects = [
            {
                "id": self.id_of(value),
                "type": class_attribute(type(value), "__name__"),
                "collection": isinstance_of(value, COLLECTIONS),
                "fields": {name: {"ref": self.id_of(to)} if id(to) in found else scalar(to) for name, to in fields},
            }
            for value, fields in found.values()
        ]
        return {"root": self.id_of(root), "objects": objects}

    def reachable(self, root: object) -> dict[int, tuple[object, Fields]]:
        found: dict[int, tuple[object, Fields]] = {}
        first: deque[object] = deque([root])
        last: deque[object] = deque()
        while (first or last) and len(found) < MOST_OBJECTS:
            value = (first or last).popleft()
            if id(value) in found:
                continue
            fields = fields_of(value)
            found[id(value)] = (value, fields)
            queue = last if len(fields) > LARGEST_RECORD and value is not root else first
            queue.extend(to for _, to in fields if type(to) is not str and is_followed(to))
        return found
