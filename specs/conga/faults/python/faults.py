"""The faults that test-checks.ts lists, and correct operations for a class whose own are wrong.

They use the declared API alone, so they fit round any student's class.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from typing import Any, Callable

from fairmark_faults import FaultContext, Operations

REFERENCE_SEPARATOR = "="
FIELD_END = "\x1f"
OPPOSITE = {"insertAfter": "insertBefore", "insertBefore": "insertAfter"}


@dataclass
class State:
    # Holding the list keeps a later one from taking its id.
    subject: object
    # What the list should hold. It is followed from the outside, since the nodes' names are not known.
    items: list[object] = field(default_factory=list)
    # The items that the size fault has left uncounted, and how many of those the list's own counter has lost.
    uncounted: int = 0
    taken_from_counter: int = 0
    # The class's own code calls its operations too. Only the outermost call is the test's.
    depth: int = 0


states: dict[int, State] = {}


def state_of(context: FaultContext) -> State:
    return states.setdefault(id(context.subject), State(context.subject))


def true_size(context: FaultContext) -> int:
    return int(context.real["getSize"]()) + state_of(context).taken_from_counter


def followed_items(context: FaultContext) -> list[object]:
    """A helper such as clear() empties the list without our hearing of it."""
    if true_size(context) == 0:
        state_of(context).items = []
    return state_of(context).items


def known_items(context: FaultContext) -> list[object]:
    """A test may have changed the list through a helper that is not in the API."""
    if len(followed_items(context)) != true_size(context):
        context.cannot_judge()
    return list(followed_items(context))


def outermost(operation: str, wrapper: Callable[..., Any]) -> Callable[..., Any]:
    """Runs `wrapper` for a test's own call, and the real operation for a call that the class makes of itself."""

    def choose(context: FaultContext, *args: object) -> Any:
        state = state_of(context)
        state.depth += 1
        try:
            return wrapper(context, *args) if state.depth == 1 else context.real[operation](*args)
        finally:
            state.depth -= 1

    return choose


def insert_into(items: list[object], operation: str, target: object, item: object) -> bool:
    if target not in items:
        return False
    items.insert(items.index(target) + (operation == "insertAfter"), item)
    return True


def mended_insert(operation: str, context: FaultContext, target: object, item: object) -> bool:
    items = known_items(context)
    if not insert_into(items, operation, target, item):
        return False
    context.reset()
    state_of(context).taken_from_counter = 0
    for kept in items:
        context.real["append"](kept)
    return True


def separator_of(context: FaultContext) -> str:
    """The reading is the course's separator, and then the format of the text. format.ts describes both."""
    return context.reading.split(FIELD_END)[0]


def mended_text(context: FaultContext) -> str:
    return "".join(f"{separator_of(context)}{item}" for item in known_items(context))


def forget_one(context: FaultContext) -> None:
    """A test may read the counter itself, so the counter is found, as the field whose change get_size follows."""
    state = state_of(context)
    size = context.real["getSize"]()
    state.uncounted += 1
    for name, value in context.fields():
        if type(value) is not int or value != size:
            continue
        setattr(context.subject, name, size - 1)
        if context.real["getSize"]() == size - 1:
            state.taken_from_counter += 1
            return
        setattr(context.subject, name, size)


def real_insert(context: FaultContext, operation: str, target: object, item: object) -> bool:
    found = bool(context.real[operation](target, item))
    if found:
        insert_into(state_of(context).items, operation, target, item)
    return found


def misplacing_insert(context: FaultContext, operation: str, target: object, item: object) -> bool:
    places = ("front", "end", "middle", "other-targets")
    at_front, at_end, in_middle, at_others = (context.fault_is(f"{operation}/{place}") for place in places)
    size = true_size(context)
    # Where the items are not all known, the real insert is left to find that the target is absent.
    is_present = len(followed_items(context)) != size or target in followed_items(context)
    if not (at_front or at_end or in_middle or at_others) or not is_present:
        return real_insert(context, operation, target, item)

    first, last = context.real["getFirst"](), context.real["getLast"]()
    # At `outer` the new item becomes an end of the list. At `inner`, the other end, it lands between two items.
    outer, inner = (last, first) if operation == "insertAfter" else (first, last)
    misplaces = (at_front and target == first) or (at_end and target == last) or (in_middle and target != outer)
    if not (misplaces or (at_others and target != inner)):
        return real_insert(context, operation, target, item)
    # The fault in the middle keeps both ends right where it can, so that only a look at the order finds it.
    keeps_ends = in_middle and target == inner and size > 2
    return real_insert(context, OPPOSITE[operation], outer if keeps_ends else target, item)


def append(context: FaultContext, item: object) -> object:
    items = followed_items(context)
    result = context.real["append"](item)
    items.append(item)
    return result


def prepend(context: FaultContext, item: object) -> object:
    items = followed_items(context)
    result = context.real["prepend"](item)
    items.insert(0, item)
    return result


def faulty_size(context: FaultContext) -> int:
    state = state_of(context)
    return true_size(context) - (0 if state.depth > 0 else state.uncounted)


def faulty_insert(operation: str, context: FaultContext, target: object, item: object) -> bool:
    if misplacing_insert(context, operation, target, item):
        if context.fault_is(f"{operation}/size"):
            forget_one(context)
        return not context.fault_is(f"{operation}/present-false")
    if not context.fault_is(f"{operation}/absent-succeeds"):
        return context.fault_is(f"{operation}/absent-true")
    append(context, item)
    return True


def faulty_text(context: FaultContext) -> str:
    separator, before, between, after, empty = context.reading.split(FIELD_END)
    text = str(context.real["output"]())
    # The reference writes its own separator, whichever the course has chosen.
    items = text.split(separator if text.startswith(separator) else REFERENCE_SEPARATOR)[1:]
    if not items:
        return empty
    if context.fault_is("output/no-first-separator"):
        before = "" if before else separator
    if context.fault_is("output/other-separator"):
        between = "+" if between == "-" else "-"
    if context.fault_is("output/drops-last") and len(items) > 1:
        items.pop()
    if context.fault_is("output/reversed"):
        items.reverse()
    return before + between.join(items) + after


WRAPPERS: Operations = {
    "append": outermost("append", append),
    "prepend": outermost("prepend", prepend),
    "getSize": faulty_size,
    "insertAfter": outermost("insertAfter", partial(faulty_insert, "insertAfter")),
    "insertBefore": outermost("insertBefore", partial(faulty_insert, "insertBefore")),
    "output": outermost("output", faulty_text),
}

MENDED: Operations = {
    "insertAfter": partial(mended_insert, "insertAfter"),
    "insertBefore": partial(mended_insert, "insertBefore"),
    "output": mended_text,
}
