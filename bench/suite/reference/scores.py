def mean(scores: list[int]) -> float:
    if not scores:
        raise ValueError("no scores")
    return sum(scores) / len(scores)


def letter(score: int) -> str:
    return next((grade for floor, grade in ((90, "A"), (80, "B"), (70, "C")) if score >= floor), "F")
