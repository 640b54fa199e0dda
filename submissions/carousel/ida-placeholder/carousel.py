import json
import os
import time
from art import show_one, show_three
from linked import MAX_SIZE, CircularDoublyLinkedList


def get_table():
    """Make a dictionary of name -> (symbol, class)"""
    table = {}
    f = open("emojis.json", encoding="utf-8")
    for d in json.load(f):
        for k in d["emojis"]:
            table[k] = (d["emojis"][k], d["class"])
    f.close()
    return table


def adding(lst, table):
    """Ask for the emoji and put it in"""
    print("What do you want to add?")
    k = input(">> ").lower()
    element = (k, table[k][0], table[k][1])
    if lst.n == 0:
        lst.add_first(element)
        return
    print("Do you want it on the left or the right side? (left/right)")
    s = input(">> ").lower()
    if s == "left":
        lst.add_left(element)
    elif s == "right":
        lst.add_right(element)
    else:
        print("Invalid side.")


def information(lst):
    """Print what the emoji is"""
    a, b, c = lst.get_current().get_element()
    print("Object: " + a)
    print("Sym: " + b)
    print("Class: " + c)
    time.sleep(1)
    print("Click any button to continue")
    input()


def print_page(lst):
    """Print the art and the options"""
    cur = lst.get_current()
    if lst.n > 1:
        show_three(cur.prev.element[1], cur.element[1], cur.next.element[1])
    elif lst.n == 1:
        show_one(cur.element[1])
    print("Here is what you can type:")
    print("    ADD: Add a emoji frame")
    if lst.n != 0:
        print("    DEL: Get rid of this frame")
        print("    INFO: Read about this frame")
    if lst.n > 1:
        print("    L: Move left")
        print("    R: Move right")
    print("    Q: Quit the program")


def main():
    """Run everything"""
    table = get_table()
    lst = CircularDoublyLinkedList()
    while True:
        print_page(lst)
        c = input(">> ").lower()
        if c == "q":
            break
        elif c == "add" and lst.n == MAX_SIZE:
            print("You cannot add emojis! Carousel is Full.")
        elif c == "add":
            adding(lst, table)
        elif c == "info" and lst.n != 0:
            information(lst)
        elif c == "del" and lst.n != 0:
            lst.remove()
        elif c == "l" and lst.n > 1:
            lst.current = lst.current.get_prev()
        elif c == "r" and lst.n > 1:
            lst.current = lst.current.get_next()
        else:
            print("Invalid menu option.")
        time.sleep(1)
        if os.name == "posix":
            os.system("clear")
        else:
            os.system("cls")


main()
