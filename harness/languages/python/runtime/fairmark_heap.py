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

MOST_OBJECTS = 50_000
# From here on a sequence's empty elements are left out, so that a large table with few entries can be read.
SPARSE_FROM = 2000
LONGEST_STRING = 200
# What an object with more fields than this holds is a table of data, and is read last.
LARGEST_RECORD = 32
SEQUENCES: tuple[Any, ...] = (list, tuple, deque, set, frozenset)
COLLECTIONS = (dict, *SEQUENCES)
KEYED: tuple[Any, ...] = (dict, set, frozenset)
# Arrays of modules that need not have been imported. Textbooks build theirs on ctypes.
ARRAYS = {("array", "array"), ("_ctypes", "Array")}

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


def array_class(value: object) -> Any:
    for base in class_attribute(type(value), "__mro__")[:-1]:
        if (class_attribute(base, "__module__"), class_attribute(base, "__name__")) in ARRAYS:
            return base
    return None


def is_followed(value: object) -> bool:
    kind = type(value)
    if isinstance_of(value, FunctionType):
        return bool(closure_of(value))
    if kind is MethodType or kind is SimpleNamespace:
        return True
    return issubclass(kind, COLLECTIONS) or is_own_class(kind) or array_class(value) is not None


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


def array_element(base: Any, array: object, index: int) -> object:
    try:
        return base.__getitem__(array, index)
    except ValueError:
        return None  # Nothing was ever stored there.


def elements_of(value: object) -> list[object]:
    for base in SEQUENCES:
        if isinstance_of(value, base):
            return list(base.__iter__(value))
    base = array_class(value)
    return [] if base is None else [array_element(base, value, index) for index in range(base.__len__(value))]


def is_empty(value: object) -> bool:
    return value is None or any(type(value) is kind for kind in COLLECTIONS) and not value


def members_of(value: Any, most: int) -> Fields:
    if isinstance_of(value, dict):
        entries = enumerate(islice(dict.items(value), most))
        return [(key if type(key) is str else str(index), item) for index, (key, item) in entries]
    kept = ((str(at), item) for at, item in enumerate(elements_of(value)) if at < SPARSE_FROM or not is_empty(item))
    return list(islice(kept, most))


def collection_facts(value: Any, most: int) -> dict[str, object]:
    for base in KEYED:
        if isinstance_of(value, base):
            return {"collection": True, "keys": [scalar(key) for key in islice(base.__iter__(value), most)]}
    if isinstance_of(value, SEQUENCES) or array_class(value) is not None:
        return {"collection": True, "length": len(elements_of(value))}
    return {"collection": False}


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


def fields_of(value: Any, most: int) -> Fields:
    if type(value) is Roots:
        return value.fields
    if type(value) is FunctionType:
        return closure_of(value)
    if type(value) is MethodType:
        return [("self", value.__self__)]
    is_plain_collection = any(type(value) is kind for kind in COLLECTIONS)
    return members_of(value, most) + ([] if is_plain_collection else attributes_of(value))


def store(root: object, path: tuple[str, ...], value: object) -> None:
    """Writes an attribute that is there already, past any __setattr__ of the student's."""
    for name in path[:-1]:
        root = dict(attributes_of(root)).get(name)
    if path[-1] in dict(attributes_of(root)):
        try:
            object.__setattr__(root, path[-1], value)
        except (AttributeError, TypeError):
            return  # It is read-only.


def scalar(value: Any) -> object:
    if type(value) is str:
        return value[:LONGEST_STRING]
    is_number = type(value) is int and abs(value) < 2**53 or type(value) is float and math.isfinite(value)
    return value if is_number or type(value) is bool else None


class Heap:
    def __init__(self, most: int = MOST_OBJECTS) -> None:
        """`most` limits the objects of a snapshot, and the fields of each."""
        self.most = most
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
                **collection_facts(value, self.most),
                "fields": {name: {"ref": self.id_of(to)} if id(to) in found else scalar(to) for name, to in fields},
            }
            for value, fields in found.values()
        ]
        truncated = len(found) >= self.most or any(len(fields) >= self.most for _, fields in found.values())
        return {"root": self.id_of(root), "objects": objects, **({"truncated": True} if truncated else {})}

    def reachable(self, root: object) -> dict[int, tuple[object, Fields]]:
        found: dict[int, tuple[object, Fields]] = {}
        first: deque[object] = deque([root])
        last: deque[object] = deque()
        while (first or last) and len(found) < self.most:
            value = (first or last).popleft()
            if id(value) in found:
                continue
            fields = fields_of(value, self.most)
            found[id(value)] = (value, fields)
            queue = last if len(fields) > LARGEST_RECORD and value is not root else first
            queue.extend(to for _, to in fields if type(to) is not str and is_followed(to))
        return found
