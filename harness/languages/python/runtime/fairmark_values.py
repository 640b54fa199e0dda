"""Values on their way to and from the grader, in the fields that harness/languages/driver.ts describes."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterator, Mapping
from numbers import Real
from types import SimpleNamespace

from fairmark_heap import is_own_class
from fairmark_student import is_own_namespace

TYPE_CHECKING = False  # Importing typing would slow every driver's start.
if TYPE_CHECKING:
    from typing import Any

MOST_WRITTEN = 4_000_000
DEEPEST = 100


class TooLarge(Exception):
    pass


def plain_name(name: str) -> str:
    return name.replace("_", "").lower()


def make_record(name: str, fields: dict[str, object]) -> object:
    """An object of the student's class of that name. With no such class, a record is a dict or has attributes."""
    for module in list(sys.modules.values()):
        namespace = getattr(module, "__dict__", {})
        if isinstance(namespace.get(name), type) and is_own_namespace(namespace):
            kind = namespace[name]
            return kind(fields) if issubclass(kind, dict) else kind(*fields.values())
    return SimpleNamespace(**fields)


def fields_of(value: object) -> dict[str, object]:
    slots = [name for base in type(value).__mro__ for name in vars(base).get("__slots__", ())]
    return {**{name: getattr(value, name) for name in slots if hasattr(value, name)}, **getattr(value, "__dict__", {})}


class Values:
    def __init__(self) -> None:
        self.objects: list[object] = []
        self.written: list[str] = []
        self.size = 0

    def decode(self, fields: tuple[str, ...]) -> list[Any]:
        rest = iter(fields)
        return [self.read(field, rest) for field in rest]

    def read(self, field: str, rest: Iterator[str], is_key: bool = False) -> Any:
        letter, text = field[0], field[1:]
        if letter in "nbs":
            return {"s": text, "b": text == "1"}.get(letter)
        if letter in "ifo":
            return float(text) if letter == "f" else int(text) if letter == "i" else self.objects[int(text)]
        count, _, name = text.partition(":")
        if letter in "dr":
            pairs = {self.read(next(rest), rest, True): self.read(next(rest), rest) for _ in range(int(count))}
            return pairs if letter == "d" else make_record(name, pairs)
        items = [self.read(next(rest), rest, is_key or letter == "e") for _ in range(int(count))]
        return {"l": list, "t": tuple, "e": frozenset if is_key else set}[letter](items)

    def encode(self, value: object, whole: bool) -> list[str]:
        """Unless it is wanted `whole`, only an outermost list is opened, and any other object goes by its handle."""
        self.written, self.size = [], 0
        try:
            self.write(value, whole, 0)
        except TooLarge:
            return ["xa value that is too large to compare"]
        return self.written

    def put(self, field: str) -> None:
        self.size += len(field)
        if self.size > MOST_WRITTEN:
            raise TooLarge
        self.written.append(field)

    def write(self, value: Any, whole: bool, depth: int) -> None:
        if depth > DEEPEST:
            raise TooLarge
        head, parts = self.opened(value) if whole else self.held(value, depth)
        self.put(head)
        for part in parts:
            self.write(part, whole, depth + 1)

    def held(self, value: Any, depth: int) -> tuple[str, Any]:
        kind = type(value)
        if value is None or kind in (str, int, float, bool):
            return self.opened(value)
        if kind in (list, tuple) and depth == 0:
            return f"l{len(value)}:a {kind.__name__}", value
        if not any(known is value for known in self.objects):
            self.objects.append(value)
        handle = next(number for number, known in enumerate(self.objects) if known is value)
        return f"o{handle}:{kind.__name__}:a {kind.__name__}", ()

    def opened(self, value: Any) -> tuple[str, Any]:
        """The first field of a value, and the values that follow it."""
        if value is None:
            return "n", ()
        if isinstance(value, int):
            return f"{'b' if isinstance(value, bool) else 'i'}{int(value)}", ()
        if isinstance(value, Real) or type(value).__name__ == "Decimal":
            return f"f{float(value)!r}", ()
        if isinstance(value, str):
            return "s" + value, ()
        for letter, kinds in (("l", (list, deque)), ("t", (tuple,)), ("e", (set, frozenset))):
            if isinstance(value, kinds):
                return f"{letter}{len(value)}", value
        if isinstance(value, Mapping):
            return f"d{len(value)}", [part for pair in value.items() for part in pair]
        if is_own_class(type(value)) or isinstance(value, SimpleNamespace):
            fields = fields_of(value)
            return f"r{len(fields)}:{type(value).__name__}", [part for pair in fields.items() for part in pair]
        return f"xa {type(value).__name__} object", ()
