def mean(values: list[float]) -> float:
    """The mean of one or more values."""
    raise NotImplementedError


def is_palindrome(text: str) -> bool:
    """Whether the text reads the same backwards."""
    raise NotImplementedError


def index_of(values: list[int], key: int) -> int:
    """Where the key is among sorted, distinct values, or -1, in O(log n). Leave the list as it is."""
    raise NotImplementedError


def digit_sum(n: int) -> int:
    """The sum of the digits of n, which is not negative. Use recursion, and no loop."""
    raise NotImplementedError


def sort_in_place(values: list[int]) -> None:
    """Puts the values in ascending order, without the library's sort."""
    raise NotImplementedError
