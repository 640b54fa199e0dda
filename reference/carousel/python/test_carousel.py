"""Tests of the dialogue and its figures."""

import re
import unittest
from pathlib import Path

import art
from carousel import Carousel, load_emojis
from terminal import Terminal

EMOJIS = load_emojis(str(Path(__file__).with_name("emojis.json")))
ONE = ["add", "pizza"]
THREE = [*ONE, "add", "lemon", "r", "add", "taco", "right"]


class ScriptedTerminal(Terminal):
    """Types the given answers, and keeps every screen with its pauses and answers."""

    def __init__(self, answers):
        self.unread = list(answers)
        self.screens = [""]

    def show(self, text=""):
        self.screens[-1] += text + "\n"

    def clear(self):
        self.screens.append("")

    def pause(self):
        self.show("<pause>")

    def read_line(self, prompt):
        if not self.unread:
            raise EOFError
        answer = self.unread.pop(0)
        self.show(prompt + answer)
        return answer

    read_key = read_line


def play(*answers):
    """Run the carousel on the answers, and return its terminal."""
    terminal = ScriptedTerminal(answers)
    Carousel(EMOJIS, terminal).run()
    return terminal


def symbols_on(screen):
    """Return the emojis on a screen, in order."""
    known = {emoji.symbol for emoji in EMOJIS.values()}
    return "".join(character for character in screen if character in known)


class CarouselTest(unittest.TestCase):
    def assert_shows(self, answers, symbols):
        """Check the emojis on the last screen."""
        self.assertEqual(symbols_on(play(*answers).screens[-1]), symbols)

    def test_the_menu_grows_with_the_carousel(self):
        for answers, keys in [([], "ADD Q"), (ONE, "ADD DEL INFO Q"), (THREE, "ADD DEL INFO L R Q")]:
            self.assertEqual(re.findall(r"([A-Z]+):", play(*answers).screens[-1]), keys.split())

    def test_adds_on_the_side_asked_for(self):
        self.assert_shows(["ADD", " Red  Apple "], "🍎")
        self.assert_shows([*ONE, "add", "lemon", "L"], "🍕🍋🍕")
        self.assert_shows(THREE, "🍋🌮🍕")
        self.assert_shows([*THREE, "add", "duck", "left"], "🍋🦆🌮")

    def test_moves_and_deletes(self):
        self.assert_shows([*THREE, "l"], "🍕🍋🌮")
        self.assert_shows([*THREE, "r"], "🌮🍕🍋")
        self.assert_shows([*THREE, "del"], "🍕🍋🍕")
        self.assert_shows([*ONE, "del"], "")

    def test_a_change_shows_only_the_neighbours_and_pauses(self):
        change, rest = play(*THREE, "l").screens[-2:]
        self.assertEqual(symbols_on(change), "🍋🍕")
        self.assertIn("<pause>", change)
        self.assertNotIn("↓↓", change)
        self.assertIn("↓↓", rest)

    def test_information_comes_before_the_pause_and_the_prompt(self):
        self.assertRegex(play(*ONE, "info", "").screens[-2], r"(?s)pizza.*🍕.*food.*<pause>.*any key")

    def test_refuses_a_sixth_emoji(self):
        screen = play(*THREE, "add", "duck", "r", "add", "koala", "r", "add").screens[-1]
        self.assertIn("You cannot add emojis! Carousel is Full.", screen)
        self.assertEqual(symbols_on(screen), "🦆🐨🍕")

    def test_bad_input_changes_nothing(self):
        self.assert_shows(["del", "info", "", *ONE, "l", "dance"], "🍕")
        self.assert_shows([*ONE, "add", "xyzzy", "", "lemon", "up", "r"], "🍕🍋🍕")

    def test_a_suggestion_needs_a_yes(self):
        self.assert_shows(["add", "piza", "y"], "🍕")
        self.assert_shows(["add", "piza", "n", "taco"], "🌮")

    def test_quits_at_any_point(self):
        for answers in [[], ["add"], ["add", "piza"], [*ONE, "add", "taco"], [*ONE, "info"]]:
            self.assertEqual(play(*answers, "Q", "unread").unread, ["unread"])

    def test_a_narrow_symbol_is_padded(self):
        self.assertEqual(art.resting(["🌶"]), art.resting(["🍕"]).replace("🍕", "🌶 "))
