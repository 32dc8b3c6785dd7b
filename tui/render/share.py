"""A daily's result as text to paste into a chat. It names no card and no answer."""

from collections.abc import Sequence

from make24.core.game.clock import duration
from make24.core.records import Attempt
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.words import counted

_SQUARES = 3
_QUICK, _STEADY = 3, 10  # times par


def share_text(attempts: Sequence[Attempt], streak: int) -> str:
    first, rules = attempts[0], attempts[0].puzzle.rules
    game = "daily" if rules is TWENTY_FOUR else f"{rules.title} daily"
    points = counted(sum(attempt.points for attempt in attempts), "point")
    run = f" · {counted(streak, 'day')} in a row" if streak else ""
    standing = run if first.counts_since else " · played later"
    return "\n".join([f"make24 {game} {first.daily}", *map(_row, attempts), points + standing])


def _row(attempt: Attempt) -> str:
    """More squares for a quicker answer. Each hint turns one yellow, and so does a near miss."""
    if not attempt.solved:
        return ("🟨" * bool(attempt.points)).ljust(_SQUARES, "⬜")
    pace = float("inf") if attempt.paused else attempt.seconds / attempt.par
    earned = 1 + (pace <= _STEADY) + (pace <= _QUICK)
    squares = ("🟩" * max(0, earned - attempt.hints) + "🟨" * attempt.hints).ljust(_SQUARES, "⬜")
    return f"{squares} {'paused' if attempt.paused else duration(attempt.seconds)}"
