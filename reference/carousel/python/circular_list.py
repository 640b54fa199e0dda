"""A ring of nodes that are linked both ways."""

from __future__ import annotations

from typing import Generic, Literal, TypeVar

Data = TypeVar("Data")
Side = Literal["left", "right"]


class CarouselFullError(Exception):
    """There is no room for another node."""


class Node(Generic[Data]):
    """One place in the ring. Its previous node is on its left, and its next on its right."""

    def __init__(self, data: Data) -> None:
        """Start as a ring of one, so that a link is never missing."""
        self._data = data
        self._previous: Node[Data] = self
        self._next: Node[Data] = self

    def get_data(self) -> Data:
        """Return what the node holds."""
        return self._data

    def set_data(self, data: Data) -> None:
        """Replace what the node holds."""
        self._data = data

    def get_previous(self) -> Node[Data]:
        """Return the node on the left."""
        return self._previous

    def set_previous(self, node: Node[Data]) -> None:
        """Make `node` the one on the left."""
        self._previous = node

    def get_next(self) -> Node[Data]:
        """Return the node on the right."""
        return self._next

    def set_next(self, node: Node[Data]) -> None:
        """Make `node` the one on the right."""
        self._next = node


class CircularDoublyLinkedList(Generic[Data]):
    """A ring of limited size, with one current node."""

    def __init__(self, max_size: int) -> None:
        """Start empty, with room for `max_size` nodes."""
        self.max_size = max_size
        self._current: Node[Data] | None = None
        self._size = 0

    def get_size(self) -> int:
        """Return the number of nodes."""
        return self._size

    def get_current(self) -> Node[Data]:
        """Return the current node. Raise IndexError if the ring is empty."""
        if self._current is None:
            raise IndexError("an empty carousel has no current frame")
        return self._current

    def require_room(self) -> None:
        """Raise CarouselFullError unless another node fits."""
        if self._size >= self.max_size:
            raise CarouselFullError("You cannot add emojis! Carousel is Full.")

    def add(self, data: Data, side: Side = "right") -> None:
        """Add a node beside the current one, and make it current. Raise CarouselFullError if it does not fit."""
        self.require_room()
        added = Node(data)
        if self._current is not None:
            left = self._current.get_previous() if side == "left" else self._current
            right = left.get_next()
            _link(left, added)
            _link(added, right)
        self._current = added
        self._size += 1

    def remove(self) -> Data:
        """Remove the current node and return its data. The node on its left becomes current."""
        removed = self.get_current()
        left = removed.get_previous()
        _link(left, removed.get_next())
        self._current = None if left is removed else left
        self._size -= 1
        return removed.get_data()

    def move_left(self) -> None:
        """Make the previous node current."""
        self._current = self.get_current().get_previous()

    def move_right(self) -> None:
        """Make the next node current."""
        self._current = self.get_current().get_next()


def _link(left: Node[Data], right: Node[Data]) -> None:
    """Make two nodes neighbours, in both directions."""
    left.set_next(right)
    right.set_previous(left)
