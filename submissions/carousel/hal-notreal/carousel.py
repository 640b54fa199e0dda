"""Assignment 4. Author: Hal Notreal. Collaborators: none."""
import json
import time

import art


class Frame:
    """A node of the list."""

    def __init__(self, content):
        """Input: content (dict)."""
        self.content = content
        self.left = self
        self.right = self

    def get_content(self):
        """Returns: dict."""
        return self.content

    def get_left(self):
        """Returns: Frame."""
        return self.left

    def get_right(self):
        """Returns: Frame."""
        return self.right

    def set_content(self, content):
        """Input: content (dict)."""
        self.content = content

    def set_left(self, frame):
        """Input: frame (Frame)."""
        self.left = frame

    def set_right(self, frame):
        """Input: frame (Frame)."""
        self.right = frame


class CircularDoublyLinkedList:
    """Frames in a loop."""

    def __init__(self, max_size):
        """Input: max_size (int)."""
        self.max_size, self.used, self.active = max_size, 0, None

    def get_active(self):
        """Returns: the middle Frame."""
        return self.active

    def add(self, content, where):
        """Input: content (dict), where (L or R)."""
        if self.used > self.max_size:
            raise OverflowError("You cannot add emojis! Carousel is Full.")
        frame = Frame(content)
        if self.active:
            frame.right = self.active if where == "L" else self.active.right
            frame.left = frame.right.left
            frame.left.right = frame
            frame.right.left = frame
        self.active = frame
        self.used += 1

    def remove(self):
        """Removes the middle Frame."""
        self.active.left.right = self.active.right
        self.active.right.left = self.active.left
        self.active = None if self.used == 1 else self.active.left
        self.used -= 1


class Carousel:
    """The user interface."""

    def __init__(self):
        """Reads the emojis."""
        self.loop = CircularDoublyLinkedList(5)
        self.known = {}
        self.running = True
        with open("emojis.json", encoding="utf-8") as stream:
            for record in json.load(stream):
                for key, icon in record["emojis"].items():
                    self.known[key.upper()] = {"Name": key, "Symbol": icon, "Class": record["class"]}

    def add(self):
        """Adds a frame."""
        key = input("Search for an emoji by name: ").upper()
        while key not in self.known:
            key = input("No results. Search for an emoji by name: ").upper()
        where = "" if self.loop.used else "R"
        while where not in ("L", "R"):
            where = input("Position of the new frame (L/R): ").upper()
        try:
            self.loop.add(self.known[key], where)
        except OverflowError as full:
            print(full)

    def goLeft(self):
        """Goes left."""
        self.loop.active = self.loop.get_active().get_left()

    def goRight(self):
        """Goes right."""
        self.loop.active = self.loop.get_active().get_right()

    def delete(self):
        """Deletes a frame."""
        self.loop.remove()

    def getInfo(self):
        """Prints the frame's content."""
        for field in self.loop.get_active().get_content().items():
            print(*field, sep=" - ")
        time.sleep(1)
        input("[press any key] ")

    def quit(self):
        """Stops the program."""
        self.running = False

    def picture(self):
        """Returns: the art (str)."""
        frame = self.loop.get_active()
        if self.loop.used < 2:
            return art.ALONE.replace("()", frame.content["Symbol"]) if frame else ""
        icons = tuple(f.content["Symbol"] for f in (frame.left, frame, frame.right))
        return art.TOGETHER.replace("()", "%s") % icons

    def start(self):
        """Runs the menu."""
        texts = ["Q: Quit", "ADD: Add frame", "DEL: Delete frame", "INFO: Frame info", "L: Left", "R: Right"]
        methods = [self.quit, self.add, self.delete, self.getInfo, self.goLeft, self.goRight]
        while self.running:
            visible = texts[:2 + 2 * self.loop.used]
            print("\x1b[H\x1b[J" + self.picture(), *visible, sep="\n")
            entered = input("Enter a command: ").upper()
            for text, method in zip(visible, methods):
                if text.partition(":")[0] == entered:
                    method()
            time.sleep(1)


Carousel().start()
