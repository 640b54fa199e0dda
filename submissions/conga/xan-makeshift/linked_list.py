"""A singly linked list."""

from __future__ import annotations

from typing import Generic, TypeVar

Item = TypeVar("Item")


class Node(Generic[Item]):
    """One link of the chain."""

    def __init__(self, item: Item, next_node: Node[Item] | None) -> None:
        """Hold `item`, just ahead of `next_node`."""
        self.item = item
        self.next = next_node


class List(Generic[Item]):
    """A singly linked list that also knows its last node and its size."""

    def __init__(self) -> None:
        """Start with no items."""
        self._first: Node[Item] | None = None
        self._last: Node[Item] | None = None
        self._size = 0

    def get_size(self) -> int:
        """Return the number of items."""
        return self._size

    def get_first(self) -> Item:
        """Return the first item. Raise IndexError if the list is empty."""
        if self._first is None:
            raise IndexError("an empty list has no first item")
        return self._first.item

    def get_last(self) -> Item:
        """Return the last item. Raise IndexError if the list is empty."""
        if self._last is None:
            raise IndexError("an empty list has no last item")
        return self._last.item

    def append(self, item: Item) -> None:
        """Add `item` at the end."""
        added = Node(item, None)
        if self._last is None:
            self._first = added
        else:
            self._last.next = added
        self._last = added
        self._size += 1

    def prepend(self, item: Item) -> None:
        """Add `item` at the front."""
        self._first = Node(item, self._first)
        if self._last is None:
            self._last = self._first
        self._size += 1

    def insert_after(self, target, item):
        """Put item behind the first target, and say whether there was one."""
        spot = self._first
        while spot and spot.item != target:
            spot = spot.next
        if not spot:
            return False
        if spot is self._last:
            self.append(item)
        else:
            spot.next = Node(item, spot.next)
            self._size += 1
        return True

    def insert_before(self, target, item):
        """Put item ahead of the first target, and say whether there was one."""
        if self._first and self._first.item == target:
            self.prepend(item)
            return True
        spot = self._first
        while spot and spot.next:
            if spot.next.item == target:
                spot.next = Node(item, spot.next)
                self._size += 1
                return True
            spot = spot.next
        return False

    def __str__(self):
        """Each item with an equals sign in front."""
        text, spot = "", self._first
        while spot:
            text += "=" + str(spot.item)
            spot = spot.next
        return text
