def encode(text: str) -> str:
    """Writes each run of one letter as its length and the letter: "aab" becomes "2a1b"."""
    raise NotImplementedError


def decode(code: str) -> str:
    """The opposite. Raises ValueError if a letter has no count."""
    raise NotImplementedError
