FIGURES = {
    1: "    ↓↓\n  /----\\\n  | {} |\n  \\----/",
    3: "            ↓↓\n  /----\\  /----\\  /----\\\n  | {} |  | {} |  | {} |\n  \\----/  \\----/  \\----/",
}


def draw(symbols):
    # picks the figure with the right number of holes
    if symbols:
        print(FIGURES[len(symbols)].format(*symbols))
