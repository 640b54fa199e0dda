"""Puts a spec's faults round a class, whether it is the reference's or the student's.

A spec's faults/python/faults.py defines two dictionaries by operation, of functions that take a FaultContext and the
call's arguments: WRAPPERS, which are what tests call, and MENDED, correct operations that work on any student's class.
"""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from functools import partial
from typing import Any, Callable

from fairmark_heap import attributes_of
from fairmark_load import method_name

Operations = dict[str, Callable[..., Any]]


@dataclass
class Wrapping:
    wrappers: Operations
    # Only those that stand in for the student's in this run.
    mended: Operations
    fault: str
    reading: str
    note_call: Callable[[str], None]
    cannot_judge: Callable[[], None]


class FaultContext:
    """What fault code works with, for one call."""

    def __init__(self, subject: Any, own: Operations, wrapping: Wrapping) -> None:
        # The object that the test called.
        self.subject = subject
        # What correct code does, by operation: the class's own method, or the mended one where that is wrong.
        self.real: Operations = {operation: partial(method, subject) for operation, method in own.items()}
        self.real.update({operation: partial(method, self) for operation, method in wrapping.mended.items()})
        # Which of the correct behaviours that the spec allows is wanted in this run.
        self.reading = wrapping.reading
        self._wrapping = wrapping

    def fault_is(self, fault: str) -> bool:
        """Whether the fault with this id is the one that is switched on."""
        return fault == self._wrapping.fault

    def fields(self) -> list[tuple[str, object]]:
        """The subject's attributes, private ones and slots too."""
        return attributes_of(self.subject)

    def reset(self) -> None:
        """Makes the subject as new."""
        for name, value in attributes_of(type(self.subject)()):
            setattr(self.subject, name, value)

    def cannot_judge(self) -> None:
        """Says that the running test cannot be given correct code, so its outcome proves nothing."""
        self._wrapping.cannot_judge()


def wrap_class(kind: type, names: dict[str, str], wrapping: Wrapping) -> None:
    """`names` gives the Python name of each of the class's operations."""
    spellings = {operation: method_name(kind, name) for operation, name in names.items()}
    own = {operation: getattr(kind, spelling) for operation, spelling in spellings.items() if spelling is not None}

    def wrapper_of(operation: str) -> Callable[..., Any]:
        def wrapper(subject: object, *args: Any, **options: Any) -> Any:
            wrapping.note_call(operation)
            if options and operation in own:
                args = inspect.signature(own[operation]).bind(subject, *args, **options).args[1:]
            context = FaultContext(subject, own, wrapping)
            if operation in wrapping.wrappers:
                return wrapping.wrappers[operation](context, *args)
            return context.real[operation](*args)

        return wrapper

    for operation, name in names.items():
        found = own.get(operation)
        if isinstance(found, property):
            own[operation] = found.__get__
            setattr(kind, str(spellings[operation]), property(wrapper_of(operation)))
        elif found is not None or operation in wrapping.mended:
            setattr(kind, spellings[operation] or name, wrapper_of(operation))
