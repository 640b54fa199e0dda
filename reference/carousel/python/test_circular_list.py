"""Tests of the ring."""

import unittest

from circular_list import CarouselFullError, CircularDoublyLinkedList, Node


def ring_of(letters):
    """Build a ring of the letters, with room for five. The last is current."""
    ring = CircularDoublyLinkedList(max_size=5)
    for letter in letters:
        ring.add(letter, "right")
    return ring


class RingTest(unittest.TestCase):
    def assert_ring(self, ring, letters):
        """Check one lap to the right from the current node, and every link back."""
        self.assertEqual(ring.get_size(), len(letters))
        node = ring.get_current()
        for letter in letters:
            self.assertEqual(node.get_data(), letter)
            self.assertIs(node.get_next().get_previous(), node)
            node = node.get_next()
        self.assertIs(node, ring.get_current())

    def test_a_node_can_change_its_data(self):
        node = Node("a")
        node.set_data("b")
        self.assertEqual(node.get_data(), "b")

    def test_adds_on_either_side(self):
        for side, expected in [("left", "xcab"), ("right", "xabc")]:
            ring = ring_of("abc")
            ring.add("x", side)
            self.assert_ring(ring, expected)

    def test_moves_wrap_round(self):
        ring = ring_of("abc")
        ring.move_right()
        self.assert_ring(ring, "abc")
        ring.move_left()
        self.assert_ring(ring, "cab")

    def test_removing_moves_left_until_the_ring_is_empty(self):
        ring = ring_of("abc")
        self.assertEqual(ring.remove(), "c")
        self.assert_ring(ring, "ba")
        ring.remove()
        self.assert_ring(ring, "a")
        ring.remove()
        self.assertRaises(IndexError, ring.get_current)
        self.assertRaises(IndexError, ring.remove)

    def test_a_full_ring_refuses_until_a_node_is_removed(self):
        ring = ring_of("abcde")
        self.assertRaises(CarouselFullError, ring.add, "x")
        self.assert_ring(ring, "eabcd")
        ring.remove()
        ring.add("x")
        self.assert_ring(ring, "xabcd")
