import json
import os
import platform
import sys
import time

import art
from circular_doubly_linked_list import CircularDoublyLinkedList

MAX_SIZE = 5


def lookup(name):
	"""Return an emoji's details, or None."""
	with open("emojis.json", encoding="utf-8") as handle:
		matches = [(name, c["emojis"][name], c["class"]) for c in json.load(handle) if name in c["emojis"]]
	return matches[0] if matches else None


def add(ride):
	"""Ask for the new frame."""
	details = None
	while details is None:
		details = lookup(input("What would you like to add?\n>> ").casefold())
	if ride.total == 0:
		ride.add_node(details, None)
		return
	side = input("On what side?\n(left/right): ").casefold()
	if side in {"left", "right"}:
		ride.add_node(details, side)
	else:
		print("Invalid side, nothing was added.")


def info(ride):
	"""Print the details."""
	print("Object: {}\nSym: {}\nClass: {}\n".format(*ride.current_node().get_data()))
	time.sleep(1)
	input("Enter to continue: ")


def build_menu(ride):
	"""Return (key, text, function) for what can be done now."""
	menu = []
	if ride.total < ride.max_size:
		menu.append(("ADD", "Add an emoji frame", lambda: add(ride)))
	if ride.total:
		menu.append(("DEL", "Throw away the frame", ride.remove_node))
		menu.append(("INFO", "Inspect the frame", lambda: info(ride)))
	if ride.total > 1:
		menu.append(("L", "Rotate left", ride.go_left))
		menu.append(("R", "Rotate right", ride.go_right))
	return menu + [("Q", "Quit", sys.exit)]


def take_turn(ride):
	"""Draw, read a command and run it."""
	os.system("cls" if platform.system() == "Windows" else "clear")
	if ride.total:
		middle = ride.current_node()
		shown = (middle,) if ride.total == 1 else (middle.get_prev(), middle, middle.get_next())
		print(art.frames(*(each.get_data()[1] for each in shown)))
	actions = {}
	for key, text, function in build_menu(ride):
		print("   " + key + ": " + text)
		actions[key] = function
	key = input(">> ").upper()
	if key in actions:
		actions[key]()
	else:
		print("You cannot add emojis! Carousel is Full." if key == "ADD" else "Invalid menu option!")
	time.sleep(1)


if __name__ == "__main__":
	carousel = CircularDoublyLinkedList(MAX_SIZE)
	while True:
		take_turn(carousel)
