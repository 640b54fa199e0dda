class CircularDLinkedListNode:
	"""An emoji with links to both sides."""

	def __init__(self, name, symbol, group):
		"""Keep the emoji's three details."""
		self.__data = [name, symbol, group]
		self.__prev = self.__next = self

	def get_data(self):
		"""Return the details."""
		return self.__data

	def set_data(self, details):
		"""Replace the details."""
		self.__data = details

	def get_prev(self):
		"""Return the left link."""
		return self.__prev

	def set_prev(self, link):
		"""Replace the left link."""
		self.__prev = link

	def get_next(self):
		"""Return the right link."""
		return self.__next

	def set_next(self, link):
		"""Replace the right link."""
		self.__next = link


class CircularDoublyLinkedList:
	"""The carousel's storage."""

	def __init__(self, max_size):
		"""Remember the limit."""
		self.max_size = max_size
		self.total = 0
		self.cursor = None

	def __chain(self, *nodes):
		"""Join the nodes from left to right."""
		for first, second in zip(nodes, nodes[1:]):
			first.set_next(second)
			second.set_prev(first)

	def add_node(self, details, side):
		"""Add next to the cursor."""
		new = CircularDLinkedListNode(*details)
		if side == "left":
			self.__chain(self.cursor, new, self.cursor.get_next())
		if side == "right":
			self.__chain(self.cursor.get_prev(), new, self.cursor)
		self.cursor = new
		self.total += 1

	def remove_node(self):
		"""Remove at the cursor."""
		self.__chain(self.cursor.get_prev(), self.cursor.get_next())
		self.go_left()
		self.total -= 1
		if self.total == 0:
			self.cursor = None

	def current_node(self):
		"""Return the node at the cursor."""
		return self.cursor

	def go_left(self):
		"""Move the cursor left."""
		self.cursor = self.cursor.get_prev()

	def go_right(self):
		"""Move the cursor right."""
		self.cursor = self.cursor.get_next()
