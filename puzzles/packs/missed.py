"""The hands that a class misses most, as a pack."""

from make24.core import solver
from make24.core.errors import InputError
from make24.core.history.history import History
from make24.core.history.missed import most_missed
from make24.core.history.scope import Scope
from make24.core.house import rules_named
from make24.puzzles.packs.reader import Pack, Row

TITLE = "Most missed hands"


def missed_pack(history: History, scope: Scope, count: int) -> Pack:
    """The worst first. The scope must name one rule set."""
    puzzles = [missed.puzzle for missed in most_missed(history, scope, count)]
    if not puzzles:
        when = " on those days" if scope.since or scope.until else " yet"
        raise InputError(
            f"nobody has missed a hand of {rules_named(scope.rules or '24').title}{when}"
        )
    impossible = not all(solver.solve(*puzzle, limit=1) for puzzle in puzzles)
    return Pack(TITLE, [Row(*row) for row in enumerate(puzzles, 1)], impossible)
