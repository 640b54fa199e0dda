from runs import decode, encode


def test_a_count_of_two_digits() -> None:
    assert encode("z" * 12) == "12z"
    assert decode("12z") == "z" * 12
