import json, os, time
import art

MAXIMUM = 5


class Node:
    # one slide of the carousel

    def __init__(self, item):
        # only the item is needed to start
        self.item = item
        self.before = self.after = None

    def get_item(self):
        # the symbol
        return self.item

    def set_item(self, item):
        # new symbol
        self.item = item

    def get_prev(self):
        # slide to the left
        return self.before

    def set_prev(self, slide):
        # new slide to the left
        self.before = slide

    def get_next(self):
        # slide to the right
        return self.after

    def set_next(self, slide):
        # new slide to the right
        self.after = slide


class CircularDoublyLinkedList:
    # the % operator makes it circular

    def __init__(self):
        # no slides yet
        self.slides = []
        self.index = 0

    def add_node(self, item, side):
        # left takes the current position, right takes the one after
        if side == "right":
            self.index += 1
        self.slides.insert(self.index, Node(item))

    def remove_node(self):
        # pop the slide and go left
        self.slides.pop(self.index)
        self.shift(-1)

    def get_current(self, offset=0):
        # the slide at the index, or near it
        return self.slides[(self.index + offset) % len(self.slides)]

    def shift(self, amount):
        # move the index
        self.index = (self.index + amount) % max(len(self.slides), 1)


def add(show, data):
    # returns what to tell the user
    if len(show.slides) >= MAXIMUM:
        return "You cannot add emojis! Carousel is Full."
    wanted = input("Enter the name of the emoji to add\n").lower()
    found = [part["emojis"][wanted] for part in data if wanted in part["emojis"]]
    if not found:
        return "Invalid emoji name"
    side = input("Add it on which side? (left/right)\n").lower() if show.slides else "left"
    if side != "left" and side != "right":
        return "Invalid side"
    show.add_node(found[0], side)
    return "Adding..."


def info(show, data):
    # the name and class are looked up from the symbol
    for part in data:
        for name, symbol in part["emojis"].items():
            if symbol == show.get_current().get_item():
                print("Object:", name.capitalize())
                print("Sym:", symbol)
                print("Class:", part["class"].capitalize())
    time.sleep(1)
    input("Press enter to continue\n")


def screen(show):
    # frames first, then the menu
    os.system("clear")
    total = len(show.slides)
    offsets = [[], [0], [-1, 0, 1]][min(total, 2)]
    art.draw([show.get_current(n).get_item() for n in offsets])
    if total > 1:
        print("l: move left\nr: move right")
    print("add: add a node")
    if total > 0:
        print("del: delete the node\ninfo: node information")
    print("q: quit")


def main():
    # one command each time round
    data = json.load(open("emojis.json", encoding="utf-8"))
    show = CircularDoublyLinkedList()
    while True:
        screen(show)
        typed = input().lower()
        if typed == "q":
            return
        if typed == "add":
            print(add(show, data))
        elif typed == "del" and show.slides:
            show.remove_node()
        elif typed == "info" and show.slides:
            info(show, data)
        elif typed in ["l", "r"] and len(show.slides) > 1:
            show.shift(1 if typed == "r" else -1)
        time.sleep(1)


main()
