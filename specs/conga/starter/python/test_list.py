"""Tests of the linked list."""

import unittest

from linked_list import List


def list_of(*items):
    """Build a list of the given items."""
    built = List()
    for item in items:
        built.append(item)
    return built


class EndsTest(unittest.TestCase):
    """The ends of a list."""

    def test_an_empty_list_has_no_items_to_give(self):
        line = List()
        self.assertEqual(line.get_size(), 0)
        self.assertRaises(IndexError, line.get_first)
        self.assertRaises(IndexError, line.get_last)

    def test_append_adds_at_the_end(self):
        line = list_of("Ann", "Bob")
        line.append("Cat")
        self.assertEqual(line.get_size(), 3)
        self.assertEqual(line.get_first(), "Ann")
        self.assertEqual(line.get_last(), "Cat")

    def test_prepend_adds_at_the_front(self):
        line = List()
        line.prepend("Bob")
        line.prepend("Ann")
        self.assertEqual(line.get_size(), 2)
        self.assertEqual(line.get_first(), "Ann")
        self.assertEqual(line.get_last(), "Bob")
