"""How much of the host's machine the visitors may use."""

from typing import Any, NamedTuple

from make24.tui.session import Limits

WIDEST, TALLEST = 240, 80  # cells
LOST_RESULTS = 3
"""The exit status of a game that could neither save its results nor hold them."""
SAVING_SECONDS = 15
"""How long a game that is told to end gets to save itself, before it is killed."""


class Caps(NamedTuple):
    visitors: int = 40
    """At one time."""
    names: int = 200
    """Taken while one server runs."""
    message_bytes: int = 4096
    characters_a_second: int = 500
    idle_seconds: float = 30 * 60
    reload_seconds: float = 10
    """How long a game waits for a page that was closed, in case that was a reload."""
    reconnect_seconds: float = 60
    """How long it waits after the connection dropped."""
    wrong_codes: int = 10
    """From one address, which then waits for the rest of `lockout_seconds`."""
    lockout_seconds: float = 60


def visitor_limits() -> Limits:
    """Every permission is withheld, so that one added later is closed to visitors too."""
    withheld: dict[str, Any] = {
        name: False for name, default in Limits()._asdict().items() if isinstance(default, bool)
    }
    return Limits(**withheld)._replace(most_numbers=6)


def fitted(width: int, height: int) -> tuple[int, int]:
    """The part of a window that the game draws in."""
    return min(max(width, 1), WIDEST), min(max(height, 1), TALLEST)
