from __future__ import annotations


class HashMap:
    """A hash table of your own, chained or open."""

    def put(self, key: str, value: int) -> None:
        """Adds the entry, or replaces the value of its key."""
        raise NotImplementedError

    def get(self, key: str) -> int | None:
        """Returns the value of the key, if it is there, after looking at few entries."""
        raise NotImplementedError

    def remove(self, key: str) -> bool:
        """Removes the entry. Returns whether it was there."""
        raise NotImplementedError

    def size(self) -> int:
        """Returns how many entries there are."""
        raise NotImplementedError
