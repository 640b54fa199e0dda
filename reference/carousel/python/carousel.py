"""The Emoji Carousel: a ring of emojis that the user turns, adds to and deletes from."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

import art
from circular_list import CarouselFullError, CircularDoublyLinkedList, Side
from spelling import nearest_name
from terminal import Terminal

MAX_SIZE = 5
EMOJI_FILE = "emojis.json"
PROMPT = ">> "
QUIT_KEY = "q"
SIDES: dict[str, Side] = {"l": "left", "left": "left", "r": "right", "right": "right"}


@dataclass(frozen=True)
class Emoji:
    """What one frame holds. `category` is what the JSON file calls its class."""

    name: str
    symbol: str
    category: str


@dataclass(frozen=True)
class Command:
    """One line of the menu, offered once the carousel has `frames_needed` frames."""

    key: str
    description: str
    frames_needed: int
    action: Callable[[], None]


class QuitRequested(Exception):
    """The user wants to leave, perhaps in the middle of a command."""


def load_emojis(path: str) -> dict[str, Emoji]:
    """Read the JSON file into a table of emojis by lower-case name."""
    with open(path, encoding="utf-8") as file:
        groups = json.load(file)
    emojis = {}
    for group in groups:
        for name, symbol in group["emojis"].items():
            emojis[name.lower()] = Emoji(name, symbol.strip(), group["class"])
    return emojis


class Carousel:
    """The dialogue with the user. The assignment fixes the names of the six commands' methods."""

    def __init__(self, emojis: dict[str, Emoji], terminal: Terminal) -> None:
        """Start with no frames, and with `emojis` to choose from."""
        self._emojis = emojis
        self._terminal = terminal
        self._frames: CircularDoublyLinkedList[Emoji] = CircularDoublyLinkedList(max_size=MAX_SIZE)
        self._commands = [
            Command("add", "Add an emoji frame", 0, self.add),
            Command("del", "Delete the current frame", 1, self.delete),
            Command("info", "Describe the current frame", 1, self.getInfo),
            Command("l", "Move left", 2, self.goLeft),
            Command("r", "Move right", 2, self.goRight),
            Command(QUIT_KEY, "Quit the program", 0, self.quit),
        ]

    def run(self) -> None:
        """Offer the menu until the user quits, presses Ctrl-C or ends the input."""
        complaint = None
        try:
            while True:
                self._show_menu(complaint)
                complaint = self._carry_out(self._read_answer())
        except (QuitRequested, EOFError, KeyboardInterrupt):
            self._terminal.show("\nGoodbye!")

    def add(self) -> None:
        """Ask for an emoji and a side, and add it there. Raise CarouselFullError if there is no room."""
        # Refusing first spares the user two pointless questions.
        self._frames.require_room()
        emoji = self._ask_for_emoji()
        if self._frames.get_size() == 0:
            self._show_change(art.adding_first())
            self._frames.add(emoji)
            return
        side = self._ask_for_side()
        draw = art.adding_left if side == "left" else art.adding_right
        self._show_change(draw(self._neighbours()))
        self._frames.add(emoji, side)

    def goLeft(self) -> None:
        """Move to the previous frame."""
        self._show_change(art.moving_left(self._neighbours()))
        self._frames.move_left()

    def goRight(self) -> None:
        """Move to the next frame."""
        self._show_change(art.moving_right(self._neighbours()))
        self._frames.move_right()

    def delete(self) -> None:
        """Remove the current frame. The one on its left takes its place."""
        self._show_change(art.deleting(self._neighbours()))
        self._frames.remove()

    def getInfo(self) -> None:
        """Show the current emoji's name, symbol and class until a key is pressed."""
        emoji = self._frames.get_current().get_data()
        self._show_frames()
        self._terminal.show(f"Name:   {emoji.name}")
        self._terminal.show(f"Symbol: {emoji.symbol}")
        self._terminal.show(f"Class:  {emoji.category}\n")
        self._terminal.pause()
        key = self._terminal.read_key("Press any key to continue. ")
        if key.lower() == QUIT_KEY:
            self.quit()

    def quit(self) -> NoReturn:
        """Leave the program, from the menu or from any question."""
        raise QuitRequested

    def _offered_commands(self) -> list[Command]:
        """List the commands that make sense with this many frames."""
        size = self._frames.get_size()
        return [command for command in self._commands if size >= command.frames_needed]

    def _carry_out(self, key: str) -> str | None:
        """Run the command with this key. Return a complaint for the next screen if it cannot be done."""
        for command in self._offered_commands():
            if command.key == key:
                try:
                    command.action()
                except CarouselFullError as refusal:
                    return str(refusal)
                return None
        return "Invalid menu option."

    def _read_answer(self) -> str:
        """Read a line, ignoring letter case and extra spaces."""
        words = self._terminal.read_line(PROMPT).lower().split()
        return " ".join(words)

    def _ask(self, question: str) -> str:
        """Ask a question within a command. Q quits here, as it does at the menu."""
        self._terminal.show(question)
        answer = self._read_answer()
        if answer == QUIT_KEY:
            self.quit()
        return answer

    def _ask_for_emoji(self) -> Emoji:
        """Ask until the user names an emoji or accepts a suggestion."""
        while True:
            name = self._ask("What do you want to add?")
            if name in self._emojis:
                return self._emojis[name]
            self._terminal.show("Invalid emoji name.")
            suggestion = nearest_name(name, self._emojis)
            if suggestion is not None and self._confirm(suggestion):
                return self._emojis[suggestion]

    def _confirm(self, suggestion: str) -> bool:
        """Ask whether the suggestion is what the user meant."""
        return self._ask(f'Did you mean "{suggestion}"? (y/n)') in ("y", "yes")

    def _ask_for_side(self) -> Side:
        """Ask until the user gives a side, as a letter or a word."""
        while True:
            answer = self._ask("On which side of the current frame? (left/right, or L/R)")
            if answer in SIDES:
                return SIDES[answer]
            self._terminal.show("Invalid side.")

    def _neighbours(self) -> list[str]:
        """Return the symbols to the left and right of the current frame, or none if it is alone."""
        if self._frames.get_size() < 2:
            return []
        current = self._frames.get_current()
        return [current.get_previous().get_data().symbol, current.get_next().get_data().symbol]

    def _show_frames(self) -> None:
        """Start a fresh screen with the carousel at rest."""
        self._terminal.clear()
        if self._frames.get_size() == 0:
            self._terminal.show("The carousel is empty.\n")
            return
        symbols = self._neighbours()
        # This lands between the neighbours, or alone if there are none.
        symbols.insert(1, self._frames.get_current().get_data().symbol)
        self._terminal.show(art.resting(symbols))

    def _show_menu(self, complaint: str | None) -> None:
        """Show the carousel, any complaint about the last command, and the commands on offer."""
        self._show_frames()
        if complaint is not None:
            self._terminal.show(f"{complaint}\n")
        self._terminal.show("Type one of these commands:")
        for command in self._offered_commands():
            label = f"{command.key.upper()}:"
            self._terminal.show(f"  {label:<6}{command.description}")

    def _show_change(self, figure: str) -> None:
        """Show a figure by itself for a moment."""
        self._terminal.clear()
        self._terminal.show(figure)
        self._terminal.pause()


def main() -> None:
    """Run the carousel with the emojis in the working directory."""
    try:
        emojis = load_emojis(EMOJI_FILE)
    except (OSError, ValueError) as problem:
        sys.exit(f"Cannot read {EMOJI_FILE}: {problem}")
    Carousel(emojis, Terminal()).run()


if __name__ == "__main__":
    main()
