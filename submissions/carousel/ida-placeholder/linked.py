MAX_SIZE = 5


class Node:
    """Has an element, a prev and a next"""

    def __init__(self, element, prev, next):
        """Create the node"""
        self.element = element
        self.prev = prev
        self.next = next

    def get_element(self):
        """Get element"""
        return self.element

    def set_element(self, x):
        """Set element"""
        self.element = x

    def get_next(self):
        """Get next"""
        return self.next

    def set_next(self, x):
        """Set next"""
        self.next = x

    def get_prev(self):
        """Get prev"""
        return self.prev

    def set_prev(self, x):
        """Set prev"""
        self.prev = x


class CircularDoublyLinkedList:
    """List where the ends meet"""

    def __init__(self):
        """Create the list"""
        self.current = None
        self.n = 0

    def get_current(self):
        """Get current"""
        return self.current

    def add_first(self, x):
        """Add when empty"""
        self.current = Node(x, None, None)
        self.current.prev = self.current.next = self.current
        self.n = 1

    def add_left(self, x):
        """Add before current"""
        temp = Node(x, self.current.prev, self.current)
        self.current.prev.next = temp
        self.current.prev = temp
        self.current = temp
        self.n += 1

    def add_right(self, x):
        """Add after current"""
        self.current = self.current.next
        self.add_left(x)

    def remove(self):
        """Remove current"""
        if self.n == 1:
            self.current = None
        else:
            temp = self.current.next
            self.current = self.current.prev
            self.current.next = temp
            temp.prev = self.current
        self.n -= 1
