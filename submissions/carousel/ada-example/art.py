def one_frame(middle):
    """Prints a carousel of one."""
    print("             ↓↓")
    print("        |‾‾‾‾‾‾‾‾‾‾|")
    print(f"        |    {middle}    |")
    print("        |__________|")


def three_frames(left, middle, right):
    """Prints the current frame between two half frames."""
    print("             ↓↓")
    print("‾‾‾‾|   |‾‾‾‾‾‾‾‾‾‾|   |‾‾‾‾")
    print(f" {left} |   |    {middle}    |   | {right}")
    print("____|   |__________|   |____")


def loading(label):
    """Prints the picture between two commands."""
    print(f"\n      ~~~ {label} ~~~\n")
