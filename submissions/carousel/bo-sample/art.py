"""Stencils are printed whole, and the emojis are painted over the () afterwards."""

SOLO = """\
                   ↓↓
             +------------+
             |     ()     |
             +------------+"""
TRIO = """\
                   ↓↓
+--------+   +------------+   +--------+
|   ()   |   |     ()     |   |   ()   |
+--------+   +------------+   +--------+"""


def paint(column, glyph):
    """Write a glyph on the third row of the screen."""
    print(f"\033[3;{column}H{glyph}", end="")


def render(centre=None, west=None, east=None):
    """Wipe the screen and draw zero, one or three frames."""
    print("\033[2J\033[H", end="")
    if centre is None:
        return
    print(TRIO if west else SOLO)
    paint(20, centre)
    if west:
        paint(5, west)
        paint(35, east)
    print("\033[6;1H", end="")
