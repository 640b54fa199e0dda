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

    def __iter__(self):
        """Go through the items from the front."""
        link = self._first
        while link is not None:
            yield link.item
            link = link.next

    def _insert_near(self, target, item, offset):
        """Find the target's position, then add the item `offset` places on."""
        position = next((i for i, held in enumerate(self) if held == target), None)
        if position is None:
            return False
        position += offset
        if position == 0:
            self.prepend(item)
        elif position == self._size:
            self.append(item)
        else:
            link = self._first
            for _ in range(position - 1):
                link = link.next
            link.next = Node(item, link.next)
            self._size += 1
        return True

    def insert_after(self, target, item):
        """Add the item one place past the target."""
        return self._insert_near(target, item, 1)

    def insert_before(self, target, item):
        """Add the item in the target's place."""
        return self._insert_near(target, item, 0)

    def __str__(self):
        """Show the line."""
        return "".join(f"={held}" for held in self)
