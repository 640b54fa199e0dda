def mean(values: list[float]) -> float:
    return sum(values) / len(values)


def is_palindrome(text: str) -> bool:
    return text == text[::-1]


def index_of(values: list[int], key: int) -> int:
    low, high = 0, len(values)
    while low < high:
        middle = (low + high) // 2
        if values[middle] == key:
            return middle
        low, high = (middle + 1, high) if values[middle] < key else (low, middle)
    return -1


def digit_sum(n: int) -> int:
    return n if n < 10 else n % 10 + digit_sum(n // 10)


def sort_in_place(values: list[int]) -> None:
    for end in range(1, len(values)):
        for at in range(end, 0, -1):
            if values[at - 1] > values[at]:
                values[at - 1], values[at] = values[at], values[at - 1]
