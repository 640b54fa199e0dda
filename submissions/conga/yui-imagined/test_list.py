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


class NewOperations(unittest.TestCase):
    """The operations of this project."""

    def check(self, insert, cases):
        for target, expected in cases.items():
            with self.subTest(target=target):
                numbers = list_of(10, 20, 30)
                self.assertEqual(insert(numbers, target, 5), 5 in expected)
                self.assertEqual(list(numbers), expected)
                self.assertEqual(numbers.get_size(), len(expected))

    def test_insert_after(self):
        self.check(List.insert_after, {10: [10, 5, 20, 30], 20: [10, 20, 5, 30], 30: [10, 20, 30, 5], 7: [10, 20, 30]})

    def test_insert_before(self):
        self.check(List.insert_before, {10: [5, 10, 20, 30], 20: [10, 5, 20, 30], 30: [10, 20, 5, 30], 7: [10, 20, 30]})

    def test_output(self):
        self.assertEqual(f"{list_of(10, 20, 30)}", "=10=20=30")
