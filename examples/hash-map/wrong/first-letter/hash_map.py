"""Right in every answer, but only a key's first letter chooses its slot."""

from __future__ import annotations


class HashMap:
    def __init__(self) -> None:
        self.buckets: list[list[tuple[str, int]]] = [[] for _ in range(101)]

    def bucket_of(self, key: str) -> list[tuple[str, int]]:
        return self.buckets[ord(key[0]) % len(self.buckets) if key else 0]

    def put(self, key: str, value: int) -> None:
        self.remove(key)
        self.bucket_of(key).append((key, value))

    def get(self, key: str) -> int | None:
        return next((value for held, value in self.bucket_of(key) if held == key), None)

    def remove(self, key: str) -> bool:
        value = self.get(key)
        if value is not None:
            self.bucket_of(key).remove((key, value))
        return value is not None

    def size(self) -> int:
        return sum(map(len, self.buckets))
