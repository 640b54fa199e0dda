"""The linked list behind the carousel."""


class _Node:
    """Holds a value and its two neighbours."""

    def __init__(self, value, previous=None, following=None):
        """A node with no neighbours is its own."""
        self._value, self._previous, self._next = value, previous or self, following or self

    def get_value(self):
        """Value getter."""
        return self._value

    def get_previous(self):
        """Left getter."""
        return self._previous

    def get_next(self):
        """Right getter."""
        return self._next

    def set_value(self, value):
        """Value setter."""
        self._value = value

    def set_previous(self, other):
        """Left setter."""
        self._previous = other

    def set_next(self, other):
        """Right setter."""
        self._next = other


class DoublyLinkedList:
    """Wraps round at both ends."""

    def __init__(self, limit=5):
        """Begin with nothing."""
        self._current, self._count, self._limit = None, 0, limit

    def __len__(self):
        """How many nodes there are."""
        return self._count

    def is_full(self):
        """Whether the limit is reached."""
        return self._count >= self._limit

    def get_current(self):
        """The active node."""
        return self._current

    def step(self, forwards):
        """Activate a neighbour."""
        self._current = self._current.get_next() if forwards else self._current.get_previous()

    def insert(self, on_left, value):
        """Inserting on the left is stepping back and inserting on the right."""
        if self:
            if on_left:
                self.step(False)
            fresh = _Node(value, self._current, self._current.get_next())
            self._current.get_next().set_previous(fresh)
            self._current.set_next(fresh)
            self.step(True)
        else:
            self._current = _Node(value)
        self._count += 1

    def remove_current(self):
        """Step back, then skip over the node that was active."""
        self.step(False)
        beyond = self._current.get_next().get_next()
        self._current.set_next(beyond)
        beyond.set_previous(self._current)
        self._count -= 1
        if not self:
            self._current = None
