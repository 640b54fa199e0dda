import pytest

from scores import letter, mean


def test_mean_of_one() -> None:
    assert mean([7]) == 7


def test_mean_of_two() -> None:
    assert mean([1, 2]) == 1.5


def test_mean_of_thirds() -> None:
    assert mean([0, 0, 1]) == pytest.approx(0.3333, abs=1e-3)


def test_mean_leaves_its_list() -> None:
    scores = [3, 1]
    mean(scores)
    assert scores == [3, 1]


def test_mean_of_none() -> None:
    with pytest.raises(ValueError):
        mean([])


def test_top() -> None:
    assert letter(100) == "A"


def test_lowest_a() -> None:
    assert letter(90) == "A"


def test_highest_b() -> None:
    assert letter(89) == "B"


def test_lowest_c() -> None:
    assert letter(70) == "C"


def test_failing() -> None:
    assert letter(69) == "F"
