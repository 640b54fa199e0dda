import re


def encode(text: str) -> str:
    return "".join(f"{text.count(letter)}{letter}" for letter in dict.fromkeys(text))


def decode(code: str) -> str:
    return "".join(letter * int(count) for count, letter in re.findall(r"(\d*)(\D)", code))
