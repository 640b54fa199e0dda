"""Loops after its first input. It gives up after a minute, in case nothing stops it."""

import time

input("Name? ")
while time.process_time() < 60:
    pass
