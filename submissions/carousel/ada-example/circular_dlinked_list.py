class Node:
    """A doubly linked node."""

    def __init__(self, data):
        """Makes a node that is not linked to anything yet."""
        self.data = data
        self.next = None
        self.prev = None

    def getData(self):
        """Returns the data."""
        return self.data

    def setData(self, data):
        """Changes the data."""
        self.data = data

    def getNext(self):
        """Returns the right node."""
        return self.next

    def setNext(self, node):
        """Changes the right node."""
        self.next = node

    def getPrev(self):
        """Returns the left node."""
        return self.prev

    def setPrev(self, node):
        """Changes the left node."""
        self.prev = node


class CircularDoublyLinkedList:
    """A circle of nodes with a fixed capacity."""

    def __init__(self, capacity):
        """Makes an empty circle."""
        self.capacity = capacity
        self.size = 0
        self.current = None

    def add(self, data, side):
        """Puts data on one side of the current node and moves to it."""
        if self.size == self.capacity:
            raise Exception("You cannot add emojis! Carousel is Full.")
        node = Node(data)
        if self.size == 0:
            node.setNext(node)
            node.setPrev(node)
        elif side == "left":
            node.setNext(self.current)
            node.setPrev(self.current.getPrev())
        else:
            node.setPrev(self.current)
            node.setNext(self.current.getNext())
        node.getPrev().setNext(node)
        node.getNext().setPrev(node)
        self.current = node
        self.size += 1

    def remove(self):
        """Takes out the current node and moves left."""
        old = self.current
        old.getPrev().setNext(old.getNext())
        old.getNext().setPrev(old.getPrev())
        self.size -= 1
        self.current = old.getPrev() if self.size > 0 else None

    def getCurrent(self):
        """Returns the current node."""
        return self.current

    def move(self, side):
        """Moves one node left or right."""
        self.current = self.current.getPrev() if side == "left" else self.current.getNext()
