"""The one error that is shown to people, and how their own text is quoted in it."""

from unicodedata import category

_TOO_MANY = "there are too many solutions to list: ask for the first with --limit 1000"


class InputError(ValueError):
    """Input that can't be used. The message names the cause in a player's words."""


class TooManySolutions(InputError):
    """A puzzle has too many solutions to list in full. `solve(limit=N)` still gives the first."""

    def __init__(self, cause: str = _TOO_MANY) -> None:
        super().__init__(cause)


def printable(text: str) -> str:
    """The text with every control character replaced, so that it can't drive a terminal."""
    return "".join(char if _is_harmless(char) else "\ufffd" for char in text)


def _is_harmless(char: str) -> bool:
    """Python counts a no-break or a Japanese space as unprintable."""
    return char.isprintable() or category(char) == "Zs"


def quoted(text: str, width: int = 30) -> str:
    """Someone's text, made short and safe enough to stand in a message."""
    return f"“{printable(text[:width])}{'…' if len(text) > width else ''}”"
