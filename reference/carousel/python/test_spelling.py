"""Tests of the suggestions."""

import unittest

from spelling import levenshtein, nearest_name


class SpellingTest(unittest.TestCase):
    def test_counts_edits(self):
        self.assertEqual(levenshtein("kitten", "sitting"), 3)
        self.assertEqual(levenshtein("", "owl"), 3)
        self.assertEqual(levenshtein("owl", ""), 3)
        self.assertEqual(levenshtein("owl", "owl"), 0)

    def test_suggests_the_nearest_name(self):
        self.assertEqual(nearest_name("lemmon", ["melon", "lemon", "lion"]), "lemon")

    def test_makes_no_wild_guess(self):
        self.assertIsNone(nearest_name("xyzzy", ["pizza"]))
        self.assertIsNone(nearest_name("", ["ant"]))
