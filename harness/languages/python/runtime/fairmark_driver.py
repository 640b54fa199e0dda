"""Answers the requests that harness/languages/driver.ts describes. Each script has a process of its own."""

from __future__ import annotations

import builtins
import inspect
import io
import json
import math
import sys
from typing import Any, Callable

import fairmark_load
from fairmark_heap import Heap, is_own_class
from fairmark_load import Interruption, OwnLoader, describe_thrown, import_own, method_name
from fairmark_wire import Message, answer, in_child, read_request

# Enough for a walk of a few hundred nodes inside another, and used up by an endless one in a fraction of a second.
READ_BUDGET = 250_000
MOST_PRINTED = 4096
MOST_ITEMS = 10_000
# A recursive walk takes a frame for each node, and the counting of reads takes a few more.
RECURSION_LIMIT = 3000


class Reads:
    """Notices each read of an attribute of a student's object."""

    def __init__(self) -> None:
        self.left = READ_BUDGET
        self.touched: list[object] = []

    def watch_new_classes(self) -> None:
        build_class = builtins.__build_class__

        def build_watched(*args: Any, **options: Any) -> Any:
            made = build_class(*args, **options)
            if isinstance(made, type) and is_own_class(made) and not issubclass(made, (type, BaseException)):
                self.watch(made)
            return made

        vars(builtins).update(__build_class__=build_watched)

    def watch(self, kind: Any) -> None:
        read = kind.__getattribute__
        if hasattr(read, "is_watching"):
            return

        def watched_read(owner: object, name: str) -> Any:
            self.left -= 1
            if self.left < 0:
                raise Interruption({"runaway": READ_BUDGET})
            if not self.touched or self.touched[-1] is not owner:
                self.touched.append(owner)
            return read(owner, name)

        vars(watched_read).update(is_watching=True)
        type.__setattr__(kind, "__getattribute__", watched_read)

    def restart(self) -> None:
        self.left = READ_BUDGET
        self.touched = []


class Handles:
    """Values on their way to and from the grader."""

    def __init__(self) -> None:
        self.objects: list[object] = []

    def decode(self, field: str) -> object:
        letter, text = field[0], field[1:]
        if letter in "io":
            return json.loads(text) if letter == "i" else self.objects[int(text)]
        return {"s": text, "b": text == "1"}.get(letter)

    def encode(self, value: Any, is_nested: bool = False) -> object:
        kind = type(value)
        if kind is float and not math.isfinite(value):
            return {"opaque": str(value)}
        if value is None or kind in (str, int, float, bool):
            return value
        if kind in (list, tuple) and not is_nested:
            return {"opaque": f"a {kind.__name__}", "items": [self.encode(item, True) for item in value[:MOST_ITEMS]]}
        if not any(known is value for known in self.objects):
            self.objects.append(value)
        handle = next(number for number, known in enumerate(self.objects) if known is value)
        return {"opaque": f"a {kind.__name__}", "handle": handle, "type": kind.__name__}


class Script:
    def __init__(self, places: dict[str, dict[str, str]]) -> None:
        """`places` says where each declared class is: its folder, its module and its name."""
        self.places = places
        self.classes: dict[str, Any] = {}
        self.handles = Handles()
        self.heap = Heap()
        self.reads = Reads()

    def run(self) -> Message:
        self.reads.watch_new_classes()
        answer(self.guarded(self.load))
        while (request := read_request())[0] != "end":
            answer(self.handle(*request))
        return {}

    def load(self) -> None:
        for declared, place in self.places.items():
            found = vars(import_own(place["folder"], place["module"])).get(place["name"])
            if isinstance(found, type) and is_own_class(found):
                self.classes[declared] = found

    def handle(self, verb: str, target: str, *rest: str) -> Message:
        if verb == "snapshot":
            return self.snapshot([self.handles.objects[int(number)] for number in (target, *rest)])
        if verb in ("call", "count") and rest[2] != "static":
            receiver = self.handles.objects[int(target)]
            return self.call(verb, type(receiver), receiver, *rest[1:])
        kind: Any = self.classes.get(target)
        if kind is None:
            # A failure at the top of a module matters only if it kept a class from being defined.
            if target in self.places and OwnLoader.failures:
                return describe_thrown(OwnLoader.failures[0][1])
            return {"found": False} if verb == "about" else {"missing": "" if verb == "new" else target}
        if verb == "new":
            return self.guarded(lambda: kind(*map(self.handles.decode, rest[1:])))
        return about(kind) if verb == "about" else self.call(verb, kind, kind, *rest[1:])

    def call(self, verb: str, kind: type, receiver: object, name: str, role: str, *fields: str) -> Message:
        spelling = method_name(kind, name)
        if spelling is None:
            return {"missing": ""}
        args: list[Any] = [self.handles.decode(field) for field in fields]
        if role.endswith("text"):
            return self.counted(verb, lambda: str(receiver) + "".join(args))
        if isinstance(inspect.getattr_static(kind, spelling), property) and not args:
            return self.counted(verb, lambda: getattr(receiver, str(spelling)))
        return self.counted(verb, lambda: getattr(receiver, str(spelling))(*args))

    def counted(self, verb: str, call: Callable[[], object]) -> Message:
        result = self.guarded(call)
        return {**result, "touched": list(map(self.heap.id_of, self.reads.touched))} if verb == "count" else result

    def snapshot(self, roots: list[object]) -> Message:
        graphs: list[Any] = [self.heap.snapshot(root) for root in roots]
        objects = {found["id"]: found for graph in graphs for found in graph["objects"]}
        ids = [graph["root"] for graph in graphs]
        return {"graph": {"root": ids[0], "objects": list(objects.values())}, "ids": ids}

    def guarded(self, call: Callable[[], object]) -> Message:
        self.reads.restart()
        sys.stdout = printed = io.StringIO()
        try:
            value = self.handles.encode(call())
            # A bare `except` may have swallowed the interruption.
            if self.reads.left < 0:
                return {"runaway": READ_BUDGET}
            return {"value": value, "printed": printed.getvalue()[:MOST_PRINTED]}
        except BaseException as error:
            return describe_thrown(error)


def about(kind: type) -> Message:
    members = {name: value for base in reversed(kind.__mro__[:-1]) for name, value in vars(base).items()}
    methods = [name for name, value in members.items() if inspect.isfunction(value) and name != "__getattribute__"]
    try:
        inspect.signature(kind).bind()
        needs_arguments = False
    except (TypeError, ValueError):
        needs_arguments = True
    return {"found": True, "name": kind.__name__, "methods": methods, "noArgConstructor": not needs_arguments}


def serve() -> None:
    places = json.loads(sys.argv[1])
    sys.setrecursionlimit(RECURSION_LIMIT)
    fairmark_load.prepare(OwnLoader)
    while True:
        read_request()
        in_child(Script(places).run)


if __name__ == "__main__":
    serve()
