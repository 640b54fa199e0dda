"""A chained table that doubles when it has as many entries as slots."""

from __future__ import annotations

Bucket = list[tuple[str, int]]


class HashMap:
    def __init__(self) -> None:
        self.buckets: list[Bucket] = [[] for _ in range(8)]
        self.count = 0

    def bucket_of(self, key: str) -> Bucket:
        return self.buckets[hash(key) % len(self.buckets)]

    def grow(self) -> None:
        entries = [entry for bucket in self.buckets for entry in bucket]
        self.buckets = [[] for _ in range(2 * len(self.buckets))]
        for entry in entries:
            self.bucket_of(entry[0]).append(entry)

    def put(self, key: str, value: int) -> None:
        self.remove(key)
        if self.count == len(self.buckets):
            self.grow()
        self.bucket_of(key).append((key, value))
        self.count += 1

    def get(self, key: str) -> int | None:
        for held, value in self.bucket_of(key):
            if held == key:
                return value
        return None

    def remove(self, key: str) -> bool:
        value = self.get(key)
        if value is None:
            return False
        self.bucket_of(key).remove((key, value))
        self.count -= 1
        return True

    def size(self) -> int:
        return self.count
