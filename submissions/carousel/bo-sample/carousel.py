"""Bo Sample's carousel."""
import json
from time import sleep

from art import render
from circle_dlink_list import DoublyLinkedList


class App:
    """Reads commands and dispatches them to the do_ methods."""

    def __init__(self):
        """Load the catalogue."""
        with open("emojis.json", encoding="utf8") as source:
            self.catalogue = {
                title: {"name": title, "glyph": glyph, "kind": section["class"]}
                for section in json.load(source)
                for title, glyph in section["emojis"].items()
            }
        self.wheel = DoublyLinkedList()

    def choices(self):
        """The menu as it stands."""
        rows = [
            ("ADD", "put in an emoji", not self.wheel.is_full()),
            ("DEL", "take this one out", len(self.wheel) >= 1),
            ("INFO", "details of this one", len(self.wheel) >= 1),
            ("L", "spin left", len(self.wheel) >= 2),
            ("R", "spin right", len(self.wheel) >= 2),
            ("QUIT", "leave", True),
        ]
        return {word: meaning for word, meaning, shown in rows if shown}

    def refresh(self):
        """Draw the frames and the menu."""
        here = self.wheel.get_current()
        visible = [here, here.get_previous(), here.get_next()] if here else []
        if len(self.wheel) == 1:
            visible = [here]
        render(*[node.get_value()["glyph"] for node in visible])
        for word, meaning in self.choices().items():
            print(f"\033[36m{word}\033[0m : {meaning}")

    def do_add(self):
        """Ask what and where, until both make sense."""
        while (title := input("Emoji name: ").lower().strip()) not in self.catalogue:
            print("Never heard of it.")
        direction = "right"
        if self.wheel:
            print("Pick a direction for the new frame")
            while (direction := input("(left/right) ").lower().strip()) not in ("left", "right"):
                print("That is not a direction.")
        self.wheel.insert(direction == "left", self.catalogue[title])

    def do_del(self):
        """Drop the active frame."""
        self.wheel.remove_current()

    def do_info(self):
        """Describe the active frame."""
        print("Name: {name}\nSymbol: {glyph}\nCategory: {kind}".format(**self.wheel.get_current().get_value()))
        sleep(1)
        input("Hit Enter to go back ")

    def do_l(self):
        """Spin left."""
        self.wheel.step(False)

    def do_r(self):
        """Spin right."""
        self.wheel.step(True)

    def loop(self):
        """Go on until QUIT."""
        self.refresh()
        while (word := input("Your choice? ").upper().strip()) not in ("QUIT", "Q"):
            if word in self.choices():
                getattr(self, "do_" + word.lower())()
            elif word == "ADD":
                print("You cannot add emojis! Carousel is Full.")
            else:
                print("That is not on the menu.")
            sleep(1)
            self.refresh()


App().loop()
