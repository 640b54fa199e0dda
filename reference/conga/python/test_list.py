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


class InsertTestCase(unittest.TestCase):
    """What the tests of both inserts share."""

    def assert_items(self, line, names):
        """Check the order, the size and both ends."""
        self.assertEqual(str(line), "".join(f"={name}" for name in names))
        self.assertEqual(line.get_size(), len(names))
        if names:
            self.assertEqual(line.get_first(), names[0])
            self.assertEqual(line.get_last(), names[-1])


class InsertAfterTest(InsertTestCase):
    """Inserting behind a target."""

    def test_adds_behind_the_first_item(self):
        line = list_of("Ann", "Bob", "Cat")
        self.assertIs(line.insert_after("Ann", "Don"), True)
        self.assert_items(line, ["Ann", "Don", "Bob", "Cat"])

    def test_adds_behind_a_middle_item(self):
        line = list_of("Ann", "Bob", "Cat")
        self.assertIs(line.insert_after("Bob", "Don"), True)
        self.assert_items(line, ["Ann", "Bob", "Don", "Cat"])

    def test_adds_behind_the_last_item_and_append_then_carries_on(self):
        line = list_of("Ann", "Bob", "Cat")
        self.assertIs(line.insert_after("Cat", "Don"), True)
        self.assert_items(line, ["Ann", "Bob", "Cat", "Don"])
        line.append("Eve")
        self.assert_items(line, ["Ann", "Bob", "Cat", "Don", "Eve"])

    def test_works_on_a_list_of_one(self):
        line = list_of("Ann")
        self.assertIs(line.insert_after("Ann", "Don"), True)
        self.assert_items(line, ["Ann", "Don"])

    def test_uses_only_the_first_of_equal_targets(self):
        line = list_of("Ann", "Bob", "Cat", "Bob")
        self.assertIs(line.insert_after("Bob", "Don"), True)
        self.assert_items(line, ["Ann", "Bob", "Don", "Cat", "Bob"])

    def test_changes_nothing_when_the_target_is_absent(self):
        line = list_of("Ann", "Bob", "Cat")
        self.assertIs(line.insert_after("Zed", "Don"), False)
        self.assert_items(line, ["Ann", "Bob", "Cat"])

    def test_leaves_an_empty_list_empty(self):
        line = List()
        self.assertIs(line.insert_after("Ann", "Don"), False)
        self.assert_items(line, [])


class InsertBeforeTest(InsertTestCase):
    """Inserting ahead of a target."""

    def test_adds_ahead_of_the_first_item(self):
        line = list_of("Ann", "Bob", "Cat")
        self.assertIs(line.insert_before("Ann", "Don"), True)
        self.assert_items(line, ["Don", "Ann", "Bob", "Cat"])

    def test_adds_ahead_of_a_middle_item(self):
        line = list_of("Ann", "Bob", "Cat")
        self.assertIs(line.insert_before("Bob", "Don"), True)
        self.assert_items(line, ["Ann", "Don", "Bob", "Cat"])

    def test_adds_ahead_of_the_last_item_and_append_then_carries_on(self):
        line = list_of("Ann", "Bob", "Cat")
        self.assertIs(line.insert_before("Cat", "Don"), True)
        self.assert_items(line, ["Ann", "Bob", "Don", "Cat"])
        line.append("Eve")
        self.assert_items(line, ["Ann", "Bob", "Don", "Cat", "Eve"])

    def test_works_on_a_list_of_one(self):
        line = list_of("Ann")
        self.assertIs(line.insert_before("Ann", "Don"), True)
        self.assert_items(line, ["Don", "Ann"])

    def test_uses_only_the_first_of_equal_targets(self):
        line = list_of("Ann", "Bob", "Cat", "Bob")
        self.assertIs(line.insert_before("Bob", "Don"), True)
        self.assert_items(line, ["Ann", "Don", "Bob", "Cat", "Bob"])

    def test_changes_nothing_when_the_target_is_absent(self):
        line = list_of("Ann", "Bob", "Cat")
        self.assertIs(line.insert_before("Zed", "Don"), False)
        self.assert_items(line, ["Ann", "Bob", "Cat"])

    def test_leaves_an_empty_list_empty(self):
        line = List()
        self.assertIs(line.insert_before("Ann", "Don"), False)
        self.assert_items(line, [])


class OutputTest(unittest.TestCase):
    """A list as text."""

    def test_puts_an_equals_sign_before_each_item(self):
        self.assertEqual(str(list_of("Ann", "Bob", "Cat")), "=Ann=Bob=Cat")
        self.assertEqual(str(list_of("Ann")), "=Ann")

    def test_gives_no_text_for_an_empty_list(self):
        self.assertEqual(str(List()), "")

    def test_works_for_numbers(self):
        self.assertEqual(str(list_of(10, 0, -2)), "=10=0=-2")

    def test_leaves_the_list_as_it_was(self):
        line = list_of("Ann", "Bob")
        self.assertEqual(f"[{line}|{line}]", "[=Ann=Bob|=Ann=Bob]")
