"""Asks for ten numbers, and gives the total after each."""

import time

PROMPTS = 10
PAUSE_SECONDS = 0


def main() -> None:
    total = 0
    for count in range(1, PROMPTS + 1):
        if PAUSE_SECONDS:
            time.sleep(PAUSE_SECONDS)
        total += int(input(f"Number {count}? "))
        print(f"The total is {total}.")


main()
