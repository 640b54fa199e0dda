"""Runs the dialogue without fairmark: baselines.py pexpect|piped PROGRAM... prints the milliseconds that each took."""

import subprocess
import sys
import time
from itertools import accumulate

import pexpect

NUMBERS = [3 * count for count in range(1, 11)]
TOTALS = [f"The total is {total}." for total in accumulate(NUMBERS)]


def with_pexpect(program: str) -> None:
    child = pexpect.spawn(sys.executable, [program])
    for count, (number, total) in enumerate(zip(NUMBERS, TOTALS), start=1):
        child.expect_exact(f"Number {count}? ")
        child.sendline(str(number))
        child.expect_exact(total)
    child.expect(pexpect.EOF)
    child.close()


def piped(program: str) -> None:
    typed = "".join(f"{number}\n" for number in NUMBERS)
    output = subprocess.run([sys.executable, program], input=typed, capture_output=True, text=True, check=True).stdout
    if TOTALS[-1] not in output:
        sys.exit(f"{program} gave the wrong total")


def main(way: str, *programs: str) -> None:
    run = {"pexpect": with_pexpect, "piped": piped}[way]
    for program in programs:
        start = time.perf_counter()
        run(program)
        print((time.perf_counter() - start) * 1000)


main(*sys.argv[1:])
