"""The screen, the keyboard and the clock."""

import os
import sys
import time

PAUSE_SECONDS = 1
CURSOR_HOME_AND_ERASE = "\033[H\033[2J"
CTRL_D = "\x04"
# An arrow key sends several bytes, and none of them should spill into the next answer.
LONGEST_KEY_BYTES = 32


class Terminal:
    """All of the carousel's input and output, so that a test can stand in for it."""

    def show(self, text: str = "") -> None:
        """Print a line."""
        print(text, flush=True)

    def clear(self) -> None:
        """Empty the screen."""
        if os.name == "nt":
            # Older Windows consoles do not understand escape codes.
            os.system("cls")
        else:
            print(CURSOR_HOME_AND_ERASE, end="", flush=True)

    def pause(self) -> None:
        """Give the user a moment to see what is on the screen."""
        time.sleep(PAUSE_SECONDS)

    def read_line(self, prompt: str) -> str:
        """Show the prompt and read one line. Raise EOFError at the end of input."""
        return input(prompt)

    def read_key(self, prompt: str) -> str:
        """Show the prompt and read one key, or a line where keys cannot be had. Raise EOFError at the end of input."""
        if sys.platform != "win32" and sys.stdin.isatty():
            return _read_posix_key(prompt)
        return self.read_line(prompt)


def _read_posix_key(prompt: str) -> str:
    """Read one key without waiting for Enter."""
    # Imported here because Windows has neither module.
    import termios
    import tty

    keyboard = sys.stdin.fileno()
    settings = termios.tcgetattr(keyboard)
    try:
        tty.setcbreak(keyboard, termios.TCSANOW)
        print(prompt, end="", flush=True)
        key = os.read(keyboard, LONGEST_KEY_BYTES).decode(errors="replace")
    finally:
        termios.tcsetattr(keyboard, termios.TCSANOW, settings)
    if key in ("", CTRL_D):
        raise EOFError
    print()
    return key
