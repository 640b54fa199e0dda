class SearchTree:
    """A balanced binary search tree of your own nodes."""

    def insert(self, key: int) -> bool:
        """Adds the key. Returns false if it was there already."""
        raise NotImplementedError

    def contains(self, key: int) -> bool:
        """Returns whether the key is there, after visiting O(log n) nodes."""
        raise NotImplementedError

    def remove(self, key: int) -> bool:
        """Removes the key. Returns whether it was there."""
        raise NotImplementedError

    def in_order(self) -> list[int]:
        """Returns the keys, smallest first."""
        raise NotImplementedError
