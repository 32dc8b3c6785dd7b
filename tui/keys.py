"""The keys that several screens and widgets share."""

from collections.abc import Container
from functools import lru_cache
from unicodedata import normalize

# VS Code or a browser keeps the second key of each pair for itself. The first works everywhere,
# so it is the one that the footer shows.
HELP = "f2,f1"
THEME = "f4,ctrl+p"
HINT = "question_mark,ctrl+t"
SKIP = "ctrl+s,ctrl+n"
RESTART = "ctrl+l,f5"
PLAY = "ctrl+l,ctrl+g"
RACE = "j"
PROJECTOR = "f"

CARD_KEYS = "wertyuio"
"""One for each card on the table, from the left. Q is left out, since it is the queen."""
SIGN_KEYS = {"+": "p", "×": "x", "÷": "/", "(": "[", ")": "]", "√": "v"}
"""Keys for the signs that need Shift, or that no keyboard has."""

_IN_A_ROUND = {
    "hint": ("? or ^T", "a hint"),
    "skip": ("^S or ^N", "skip"),
    "give_up": ("^R", "give up"),
    "declare": ("^R", "declare your nearest"),
    "undo": ("^Z", "undo a merge"),
    "accept_meant": ("Tab", "take “did you mean”"),
    "no_solution": ("Tab", "call “no solution”"),
    "last_hand": ("^O", "explain the last hand"),
    "restart": ("^L or F5", "restart"),
    "pause": ("Esc", "pause, or leave"),
}

_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")
_GREEK = str.maketrans("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm")


def in_a_round(actions: Container[str]) -> list[tuple[str, str]]:
    """For Help: the keys of these actions, and what they do."""
    return [row for action, row in _IN_A_ROUND.items() if action in actions]


@lru_cache  # Textual asks about every binding at each key
def as_bound(key: str) -> str:
    """The name under which a key is bound, despite Caps Lock, a Russian or Greek layout, or an
    input method that types full-width characters."""
    return normalize("NFKC", key).lower().translate(_RUSSIAN | _GREEK).removeprefix("fullwidth_")
