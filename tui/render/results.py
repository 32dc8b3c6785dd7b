"""Rounds and games as lines of text: outcomes, scores, and the daily's share text."""

from collections.abc import Sequence

from rich.style import Style
from rich.table import Table
from rich.text import Text

from make24.core.coach.grade import has_par
from make24.core.history.progress import Progress
from make24.core.records import Attempt, Outcome, Result
from make24.tui.render.palette import (
    BAD,
    GOOD,
    KEY,
    MUTED,
    STRONG,
    WARNING,
)
from make24.tui.render.text import counted, table

PAR_IS = "estimated from other people's play on another interface"

_OUTCOMES = {
    Outcome.SOLVED: ("✓", "solved", GOOD),
    Outcome.TIMED_OUT: ("✗", "out of time", BAD),
    Outcome.GAVE_UP: ("✗", "gave up", BAD),
    Outcome.SKIPPED: ("»", "skipped", WARNING),
}
_NEAR = ("≈", "near", WARNING)


def duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds < 99.95 else minutes(round(seconds))


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def par(attempt: Attempt) -> str:
    """Empty where no one was timed on such a task."""
    return f"{attempt.par:.0f} s" if attempt.rated and has_par(attempt.puzzle) else ""


def _look(attempt: Attempt) -> tuple[str, str, Style]:
    if attempt.points and not attempt.solved:
        return _NEAR if attempt.puzzle.rules.near_miss else ("≈", "partly", WARNING)
    return _OUTCOMES[attempt.outcome]


def mark(attempt: Attempt) -> Text:
    sign, _, style = _look(attempt)
    return Text(sign, style)


def outcome(attempt: Attempt) -> Text:
    sign, words, style = _look(attempt)
    return Text(f"{sign} {'hinted' if attempt.solved and attempt.hints else words}", style)


def share_text(attempts: Sequence[Attempt], streak: int) -> str:
    """A daily's result, with no card and no answer in it."""
    hands = []
    for attempt in attempts:
        time = f" {duration(attempt.seconds)}" if attempt.solved else ""
        hints = f" ({counted(attempt.hints, 'hint')})" if attempt.hints else ""
        hands.append(f"{mark(attempt).plain}{time}{hints}")
    points = counted(sum(attempt.points for attempt in attempts), "point")
    standing = f"streak {streak}" if attempts[-1].counts_since else "played later"
    return f"make24 daily {attempts[0].daily}\n{'  '.join(hands)}\n{points} · {standing}"


def standing(progress: Progress, width: int) -> Text:
    """A player's headline figures."""
    skill = progress.skill
    figures = {
        "Rating": f"{skill.rating} ±{skill.uncertainty}" if skill.hands else "none yet",
        "Reviews due": f"{progress.reviews_due:,}",
        "Solved": f"{progress.solved:,}/{progress.attempts:,}",
        "Streak": f"{progress.streak:,}",
        "Fastest": "–" if progress.fastest is None else duration(progress.fastest),
    }
    labelled = [Text.assemble((f"{name} ", MUTED), (v, STRONG)) for name, v in figures.items()]
    lines = (Text("   ").join(labelled[:count]) for count in range(len(labelled), 0, -1))
    return next((line for line in lines if line.cell_len <= width), labelled[0])


def top_table(results: Sequence[Result], yours: str = "") -> Table:
    """`yours` is the id of a game to point out."""
    rows = (
        (
            Text(f"▸{place}", KEY) if result.id == yours else Text(str(place), MUTED),
            result.player,
            Text(f"{result.points:,}", STRONG),
            "paused" if result.paused else duration(result.seconds),
            Text(f"{result.at:%Y-%m-%d}", MUTED),
        )
        for place, result in enumerate(results, 1)
    )
    return table(rows, ">~>><", ("", "player", "score", "time", "date"), gap=1)


def recent_table(results: Sequence[Result]) -> Table:
    rows = (
        (
            Text(f"{result.at:%b %d}", MUTED),
            result.player,
            Text(f"{result.points:,}", STRONG),
            f"{result.solved}/{result.rounds}",
            result.title,
        )
        for result in results
    )
    return table(rows, "<~>>~", ("date", "player", "score", "won", "game"), gap=1)
