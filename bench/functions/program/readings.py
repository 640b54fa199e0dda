def count_above(values: list[int], limit: int) -> int:
    return sum(value > limit for value in values)
