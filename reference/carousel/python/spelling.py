"""Finds the name that a misspelling was meant to be."""

from __future__ import annotations

from collections.abc import Iterable


def levenshtein(source: str, target: str) -> int:
    """Count the fewest insertions, deletions and replacements of a letter that turn `source` into `target`."""
    # Entry n of a row is the distance from the source letters read so far to the first n letters of the target.
    row = list(range(len(target) + 1))
    for source_letter in source:
        above = row
        row = [above[0] + 1]
        for column, target_letter in enumerate(target):
            by_replacing = above[column] + (0 if source_letter == target_letter else 1)
            by_deleting = above[column + 1] + 1
            by_inserting = row[column] + 1
            row.append(min(by_replacing, by_deleting, by_inserting))
    return row[-1]


def nearest_name(typed: str, names: Iterable[str]) -> str | None:
    """Return the first of the names nearest to `typed`, or None if none is a likely guess."""
    nearest = None
    # A guess that changes more than half of the letters would only be a nuisance.
    distance_to_beat = len(typed) // 2 + 1
    for name in names:
        distance = levenshtein(typed, name)
        if distance < distance_to_beat:
            nearest = name
            distance_to_beat = distance
    return nearest
