def mean(values: list[float]) -> float:
    return sum(values) / len(values)


def is_palindrome(text: str) -> bool:
    return text == text[::-1]


def index_of(values: list[int], key: int) -> int:
    return values.index(key) if key in values else -1


def digit_sum(n: int) -> int:
    return n if n < 10 else n % 10 + digit_sum(n // 10)


def sort_in_place(values: list[int]) -> None:
    for end in range(1, len(values)):
        for at in range(end, 0, -1):
            if values[at - 1] > values[at]:
                values[at - 1], values[at] = values[at], values[at - 1]
