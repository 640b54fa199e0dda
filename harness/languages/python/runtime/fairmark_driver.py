"""Answers the requests that harness/languages/driver.ts describes. Each script has a process of its own."""

from __future__ import annotations

import ast
import builtins
import gc
import io
import json
import operator
import sys

import fairmark_load
from fairmark_heap import Heap, is_own_class, store
from fairmark_load import Interruption, OwnLoader, describe_thrown, import_own, method_name, starts_program
from fairmark_values import Values, plain_name
from fairmark_wire import Message, answer, in_child, read_request

TYPE_CHECKING = False  # Importing typing would slow every driver's start.
if TYPE_CHECKING:
    from typing import Any, Callable

    from fairmark_steps import Steps

# Enough for a walk of a few hundred nodes inside another, and used up by an endless one in a fraction of a second.
READ_BUDGET = 250_000
MOST_PRINTED = 4096
# A recursive walk takes a frame for each node, and the counting of reads takes a few more.
RECURSION_LIMIT = 3000
TAKES_ANY_NUMBER = 4  # inspect.CO_VARARGS, which is slow to import.
# Python works out each of these comparisons from the other, if a class has only that.
COMPARISONS = {"__ne__": "__eq__", "__lt__": "__gt__", "__gt__": "__lt__", "__le__": "__ge__", "__ge__": "__le__"}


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


class FunctionLoader(OwnLoader):
    """Leaves out what a file prints as it loads, since a try-out of one function may never end."""

    def statements(self) -> list[ast.stmt]:
        body = ast.parse(self.get_data(self.path).decode(), self.path).body
        return [statement for statement in body if not is_try_out(statement)]


def is_try_out(statement: ast.stmt) -> bool:
    """A loop that neither prints nor asks may be filling a table."""
    called = [getattr(node.func, "id", "") for node in ast.walk(statement) if isinstance(node, ast.Call)]
    talks = "print" in called or "input" in called
    if isinstance(statement, ast.While):
        return talks or isinstance(statement.test, ast.Constant)
    return isinstance(statement, ast.Assert) or starts_program(statement) or (isinstance(statement, ast.Expr) and talks)


class Script:
    def __init__(self, places: dict[str, dict[str, dict[str, str]]]) -> None:
        """`places` says where each declared class and function is: its folder, its module and a class's name."""
        self.places = places["classes"]
        self.homes = places["functions"]
        self.classes: dict[str, Any] = {}
        self.functions: dict[str, Any] = {}
        self.values = Values()
        self.heap = Heap()
        self.reads = Reads()
        self.steps: Steps | None = None

    def run(self) -> Message:
        if self.places:
            self.reads.watch_new_classes()
        answer(self.guarded(self.load))
        while (request := read_request())[0] != "end":
            answer(self.count_steps() if request[0] == "steps" else self.handle(*request))
        return {}

    def count_steps(self) -> Message:
        from fairmark_steps import Steps  # Most scripts never need it.

        self.steps = self.steps or Steps()
        return {"steps": self.steps.count}

    def load(self) -> None:
        for declared, place in self.places.items():
            found = vars(import_own(place["folder"], place["module"])).get(place["name"])
            if isinstance(found, type) and is_own_class(found):
                self.classes[declared] = found
        for declared, home in self.homes.items():
            names = vars(import_own(home["folder"], home["module"]))
            spellings = [declared, *(name for name in reversed(names) if plain_name(name) == plain_name(declared))]
            self.functions[declared] = next(filter(callable, map(names.get, spellings)), None)

    def apply(self, function: Any, fields: tuple[str, ...]) -> Message:
        if function is None:
            return {"missing": ""}
        args: list[object] = []

        def call() -> object:
            given = self.values.decode(fields)
            args.extend(map(self.steps.watched, given) if self.steps else given)
            try:
                named = keywords_for(function, args)
                return function(*args[: len(args) - len(named)], **named)
            except TypeError as error:
                # With no frame of its own, the function was never entered.
                if error.__traceback__ is not None and error.__traceback__.tb_next is None:
                    raise Interruption({"missing": ""}) from error
                raise

        result = self.guarded(call, whole=True)
        return self.with_arguments(result, args)

    def with_arguments(self, result: Message, args: list[object]) -> Message:
        return {**result, "after": [field for arg in args for field in self.values.encode(arg, True)]}

    def handle(self, verb: str, target: str, *rest: str) -> Message:
        if verb == "apply":
            return self.apply(self.functions.get(target), rest)
        if verb == "snapshot":
            return self.snapshot([self.values.objects[int(number)] for number in (target, *rest)])
        if verb == "set":
            store(self.values.objects[int(target)], rest[1:], self.values.decode(rest[:1])[0])
            return {}
        if verb in ("call", "count") and not rest[2].startswith("static"):
            receiver = self.values.objects[int(target)]
            return self.call(verb, type(receiver), receiver, *rest[1:])
        kind: Any = self.classes.get(target)
        if kind is None:
            # A failure at the top of a module matters only if it kept a class from being defined.
            if target in self.places and OwnLoader.failures:
                return describe_thrown(OwnLoader.failures[0][1])
            return {"found": False} if verb == "about" else {"missing": "" if verb == "new" else target}
        if verb == "new":
            return self.guarded(lambda: kind(*self.values.decode(rest[1:])))
        return about(kind) if verb == "about" else self.call(verb, kind, kind, *rest[1:])

    def call(self, verb: str, kind: type, receiver: object, name: str, role: str, *fields: str) -> Message:
        spelling = method_name(kind, name) or method_name(kind, COMPARISONS.get(name, name))
        if spelling is None:
            return {"missing": ""}
        args = self.values.decode(fields)
        role, *wanted = role.split()
        is_property = isinstance(members_of(kind)[spelling], property) and not args

        def call() -> object:
            if role.endswith("text"):
                return str(receiver) + "".join(args)
            if name in COMPARISONS:
                return getattr(operator, name)(receiver, *args)
            member = getattr(receiver, str(spelling))
            return member if is_property else member(*args)

        result = self.guarded(call, "whole" in wanted)
        if verb == "count":
            return {**result, "touched": list(map(self.heap.id_of, self.reads.touched))}
        return self.with_arguments(result, args) if "after" in wanted else result

    def snapshot(self, roots: list[object]) -> Message:
        graphs: list[Any] = [self.heap.snapshot(root) for root in roots]
        objects = {found["id"]: found for graph in graphs for found in graph["objects"]}
        ids = [graph["root"] for graph in graphs]
        return {"graph": {**graphs[0], "objects": list(objects.values())}, "ids": ids}

    def guarded(self, call: Callable[[], object], whole: bool = False) -> Message:
        self.reads.restart()
        sys.stdout = printed = io.StringIO()
        try:
            value = self.values.encode(self.steps.during(call) if self.steps else call(), whole)
            # A bare `except` may have swallowed the interruption.
            if self.reads.left < 0:
                return {"runaway": READ_BUDGET}
            return {"value": value, "printed": printed.getvalue()[:MOST_PRINTED]}
        except BaseException as error:
            return describe_thrown(error)


def keywords_for(function: Any, args: list[object]) -> dict[str, object]:
    """The last of `args`, where the function takes those only by name."""
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & TAKES_ANY_NUMBER or len(args) > code.co_argcount + code.co_kwonlyargcount:
        return {}
    return {code.co_varnames[at]: args[at] for at in range(code.co_argcount, len(args))}


def members_of(kind: type) -> dict[str, object]:
    return {name: value for base in reversed(kind.__mro__[:-1]) for name, value in vars(base).items()}


def about(kind: type) -> Message:
    import inspect  # Slow to import, and most scripts never need it.

    members = members_of(kind)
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
    getattr(sys, "set_int_max_str_digits", int)(0)
    # Python sets up its compiler on first use, and this process has time for that until the first request.
    compile(ast.parse("def warm(): pass"), "<warm>", "exec")
    # The student's files are there only once the first request has come: see harness/sandbox/empty-start.ts.
    request = read_request()
    fairmark_load.prepare(FunctionLoader if places["functions"] else OwnLoader)
    for folder, module in {(home["folder"], home["module"]) for homes in places.values() for home in homes.values()}:
        fairmark_load.compile_ahead(folder, module)
    gc.freeze()
    gc.enable()
    while True:
        _, *edited = request
        OwnLoader.edited = dict(zip(edited[::2], edited[1::2]))
        in_child(Script(places).run)
        request = read_request()
