"""The carousel's figures: two at rest, and one for each change. Each () marks where an emoji goes."""

import unicodedata
from collections.abc import Sequence

PLACEHOLDER = "()"

ONE_FRAME = """
                             ↓↓
                ╭──────────────────────────╮
                │                          │
                │                          │
                │            ()            │
                │                          │
                │                          │
                ╰──────────────────────────╯
"""

THREE_FRAMES = """
                             ↓↓
                ╭──────────────────────────╮
╭──────────╮    │                          │    ╭──────────╮
│          │    │                          │    │          │
│    ()    │────│            ()            │────│    ()    │
│          │    │                          │    │          │
╰──────────╯    │                          │    ╰──────────╯
                ╰──────────────────────────╯
"""

ADDING_FIRST = """

                            ████
                            ████
                        ▄▄▄▄████▄▄▄▄
                          ▀██████▀
                            ▀██▀

                           Adding
"""

ADDING_LEFT_ALONE = """



                      ▄█           ██
                     ████████    ██████
                      ▀█           ██

                        Adding Left
"""

ADDING_LEFT = """


╭──────────╮                                    ╭──────────╮
│          │          ▄█           ██           │          │
│    ()    │         ████████    ██████         │    ()    │
│          │          ▀█           ██           │          │
╰──────────╯                                    ╰──────────╯
                        Adding Left
"""

ADDING_RIGHT_ALONE = """



                       ██           █▄
                     ██████    ████████
                       ██           █▀

                        Adding Right
"""

ADDING_RIGHT = """


╭──────────╮                                    ╭──────────╮
│          │           ██           █▄          │          │
│    ()    │         ██████    ████████         │    ()    │
│          │           ██           █▀          │          │
╰──────────╯                                    ╰──────────╯
                        Adding Right
"""

DELETING_ALONE = """

                            ▄██▄
                          ▄██████▄
                        ▀▀▀▀████▀▀▀▀
                            ████
                            ████

                          Deleting
"""

DELETING = """

                            ▄██▄
╭──────────╮              ▄██████▄              ╭──────────╮
│          │            ▀▀▀▀████▀▀▀▀            │          │
│    ()    │                ████                │    ()    │
│          │                ████                │          │
╰──────────╯                                    ╰──────────╯
                          Deleting
"""

MOVING_LEFT = """


╭──────────╮              ▄█                    ╭──────────╮
│          │            ▄███▄▄▄▄▄▄▄▄▄▄          │          │
│    ()    │          ████████████████          │    ()    │
│          │            ▀███▀▀▀▀▀▀▀▀▀▀          │          │
╰──────────╯              ▀█                    ╰──────────╯
                            Left
"""

MOVING_RIGHT = """


╭──────────╮                    █▄              ╭──────────╮
│          │          ▄▄▄▄▄▄▄▄▄▄███▄            │          │
│    ()    │          ████████████████          │    ()    │
│          │          ▀▀▀▀▀▀▀▀▀▀███▀            │          │
╰──────────╯                    █▀              ╰──────────╯
                           Right
"""


def resting(symbols: Sequence[str]) -> str:
    """Draw the carousel at rest, from its only symbol or from the previous, current and next ones."""
    return _fill(ONE_FRAME if len(symbols) == 1 else THREE_FRAMES, symbols)


def adding_first() -> str:
    """Draw the arrival of the first emoji."""
    return ADDING_FIRST


def adding_left(neighbours: Sequence[str]) -> str:
    """Draw an arrival on the left. As in every change, `neighbours` is the two side symbols, or empty."""
    return _fill(ADDING_LEFT if neighbours else ADDING_LEFT_ALONE, neighbours)


def adding_right(neighbours: Sequence[str]) -> str:
    """Draw an arrival on the right."""
    return _fill(ADDING_RIGHT if neighbours else ADDING_RIGHT_ALONE, neighbours)


def deleting(neighbours: Sequence[str]) -> str:
    """Draw the current frame being lifted out."""
    return _fill(DELETING if neighbours else DELETING_ALONE, neighbours)


def moving_left(neighbours: Sequence[str]) -> str:
    """Draw a move to the left."""
    return _fill(MOVING_LEFT, neighbours)


def moving_right(neighbours: Sequence[str]) -> str:
    """Draw a move to the right."""
    return _fill(MOVING_RIGHT, neighbours)


def _fill(figure: str, symbols: Sequence[str]) -> str:
    """Put the symbols in the figure's placeholders, from left to right."""
    for symbol in symbols:
        figure = figure.replace(PLACEHOLDER, _two_columns(symbol), 1)
    return figure


def _two_columns(symbol: str) -> str:
    """Pad a narrow symbol to the width of a placeholder, so that the frames line up."""
    is_wide = unicodedata.east_asian_width(symbol[0]) == "W"
    return symbol if is_wide else symbol + " "
