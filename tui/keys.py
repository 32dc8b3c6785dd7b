"""The keys that several screens and widgets share."""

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

_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")
_GREEK = str.maketrans("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm")


@lru_cache  # Textual asks about every binding at each key
def as_bound(key: str) -> str:
    """The name under which a key is bound, despite Caps Lock, a Russian or Greek layout, or an
    input method that types full-width characters."""
    return normalize("NFKC", key).lower().translate(_RUSSIAN | _GREEK).removeprefix("fullwidth_")
