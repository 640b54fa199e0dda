def show_one(e):
    """Just the middle"""
    print(" " * 14 + "↓↓")
    print(" " * 10 + "o--------o")
    print(" " * 10 + "|   " + e + "   |")
    print(" " * 10 + "o--------o")


def show_three(e1, e2, e3):
    """The middle and both sides"""
    print(" " * 14 + "↓↓")
    print("o------o  o--------o  o------o")
    print("|  " + e1 + "  |  |   " + e2 + "   |  |  " + e3 + "  |")
    print("o------o  o--------o  o------o")
