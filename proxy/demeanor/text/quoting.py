"""Put somebody's words into a prompt as a quotation that they cannot break out of."""

import json

# Angle brackets and [INST] are how chat templates mark turns.
_INERT = str.maketrans("<>[]", "‹›()")


def quotation(text: str) -> str:
    """One JSON string, so that nothing in it can close the quotation or start a line."""
    return json.dumps(text, ensure_ascii=False).translate(_INERT)


def one_line(text: str, characters: int) -> str:
    """Short, and fit to be stored."""
    printable = "".join(c if c.isprintable() else " " for c in text[: characters * 8])
    return " ".join(printable.split())[:characters]
