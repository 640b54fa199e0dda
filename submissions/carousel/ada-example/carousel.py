# Emoji Carousel, by Ada Example
import json
import os
import time

import art
from circular_dlinked_list import CircularDoublyLinkedList

MAX_SIZE = 5


def clear():
    """Clears the terminal on any system."""
    os.system("cls" if os.name == "nt" else "clear")


def transition(label):
    """Shows what is happening for one second."""
    clear()
    art.loading(label)
    time.sleep(1)


def display(ring):
    """Draws the frames and the menu, and returns the valid commands."""
    clear()
    node = ring.getCurrent()
    options = {"ADD": "Add a emoji frame"}
    if ring.size == 1:
        art.one_frame(node.getData()[1])
    elif ring.size > 1:
        art.three_frames(node.getPrev().getData()[1], node.getData()[1], node.getNext().getData()[1])
        options.update(L="Move left", R="Move right")
    if ring.size > 0:
        options.update(DEL="Delete this frame", INFO="Learn about this frame")
    options["Q"] = "Quit the program"
    print("Choose a command:")
    for key in options:
        print(f"\t{key}: {options[key]}")
    return options


def find_emoji(groups):
    """Keeps asking for a name until it is in the file."""
    print("What do you want to add?")
    while True:
        name = input(">> ").strip().lower()
        for group in groups:
            if name in group["emojis"]:
                return name, group["emojis"][name], group["class"]
        print("Invalid emoji name, try another.")


def add_frame(ring, groups):
    """Handles the ADD command."""
    emoji = find_emoji(groups)
    side = None
    while ring.size > 0 and side not in ("left", "right"):
        print("Which side should it go on? (left/right)")
        side = input(">> ").strip().lower()
    try:
        ring.add(emoji, side)
        transition("Adding")
    except Exception as error:
        print(error)
        time.sleep(1)


def show_info(ring):
    """Handles the INFO command."""
    for label, value in zip(("Object", "Sym", "Class"), ring.getCurrent().getData()):
        print(f"{label}: {value}")
    time.sleep(1)
    input("Click any button to continue")


def main():
    """Runs the menu loop."""
    with open("emojis.json", encoding="utf-8") as file:
        groups = json.load(file)
    ring = CircularDoublyLinkedList(MAX_SIZE)
    command = ""
    while command != "Q":
        options = display(ring)
        command = input(">> ").strip().upper()
        if command not in options:
            print("Invalid menu option")
            time.sleep(1)
        elif command == "ADD":
            add_frame(ring, groups)
        elif command == "INFO":
            show_info(ring)
        elif command == "DEL":
            ring.remove()
            transition("Deleting")
        elif command in ("L", "R"):
            ring.move("left" if command == "L" else "right")
            transition("Turning")


if __name__ == "__main__":
    main()
