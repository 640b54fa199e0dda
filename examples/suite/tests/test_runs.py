import pytest
from runs import decode, encode


def test_encode_one_run() -> None:
    assert encode("aaa") == "3a"


def test_encode_a_letter_that_returns() -> None:
    assert encode("aabaa") == "2a1b2a"


def test_decode_several_runs() -> None:
    assert decode("1a3b") == "abbb"


def test_decode_refuses_a_letter_with_no_count() -> None:
    with pytest.raises(ValueError):
        decode("2ab")
