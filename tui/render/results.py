"""Rounds and games as lines of text: outcomes and scores."""

from collections.abc import Sequence
from datetime import date

from rich.cells import cell_len
from rich.style import Style
from rich.table import Table
from rich.text import Text

from make24.core import duel
from make24.core.coach.grade import has_par
from make24.core.game.clock import duration
from make24.core.records import Attempt, Outcome, Result
from make24.tui.render.palette import (
    BAD,
    GOOD,
    KEY,
    MUTED,
    STRONG,
    WARNING,
)
from make24.tui.render.prose import wrapped
from make24.tui.render.text import Name, short_name, table

_OUTCOMES = {
    Outcome.SOLVED: ("✓", "solved", GOOD),
    Outcome.TIMED_OUT: ("✗", "out of time", BAD),
    Outcome.GAVE_UP: ("✗", "gave up", BAD),
    Outcome.SKIPPED: ("»", "skipped", WARNING),
}
_RECENT = 60  # days, so that December's games keep their dates in January
_NEAR = ("≈", "near", WARNING)


def par(attempt: Attempt) -> str:
    """Empty where no one was timed on such a task."""
    return f"{attempt.par:.0f} s" if attempt.rated and has_par(attempt.puzzle) else ""


def _look(attempt: Attempt) -> tuple[str, str, Style]:
    if attempt.points and not attempt.solved:
        return _NEAR if attempt.puzzle.rules.near_miss else ("≈", "partly", WARNING)
    if attempt.mode in ("challenge", "rematch") and duel.turn_of(attempt).away:
        return _NEAR  # it has no point if the rival was nearer
    if attempt.called:
        return ("✓", "right call", GOOD) if attempt.solved else ("✗", "wrong call", BAD)
    return _OUTCOMES[attempt.outcome]


def mark(attempt: Attempt) -> Text:
    sign, _, style = _look(attempt)
    return Text(sign, style)


def outcome_in_words(attempt: Attempt) -> str:
    return "hinted" if attempt.solved and attempt.hints else _look(attempt)[1]


def outcome(attempt: Attempt) -> Text:
    sign, _, style = _look(attempt)
    return Text(f"{sign} {outcome_in_words(attempt)}", style)


def how_it_went(attempt: Attempt) -> Text:
    """The outcome, with the time beside the par."""
    line = Text.assemble(outcome(attempt), (f" {duration(attempt.seconds)}", STRONG))
    if attempt.points:
        line.append(f" +{attempt.points}", GOOD)
    if attempt.paused:
        line.append(" · paused", WARNING)
    if par(attempt):
        line.append(f" · par {par(attempt)}", MUTED)
    return line


def day_of(result: Result, today: date | None) -> str:
    """Long ago, the year takes the day's place. With no `today`, the date is given in full."""
    at = result.at
    if today is None:
        return f"{at:%Y-%m-%d}"
    is_recent = at.year == today.year or 0 < (today - at.date()).days <= _RECENT
    return f"{at.day} {at:%b}" if is_recent else f"{at:%b %Y}"


def top_table(
    results: Sequence[Result],
    today: date | None = None,
    yours: str = "",
    lines: int | None = None,
    gap: int = 1,
    dated: bool = True,
) -> Table:
    """`yours` is the id of a game to point out. Placed past `lines`, it takes the last one."""
    placed = list(enumerate(results, 1))
    shown = placed[:lines]
    if own := [(place, result) for place, result in placed[len(shown) :] if result.id == yours]:
        shown[-1:] = own
    columns = 4 + dated
    rows = (
        (
            Text(f"▸{place}", KEY) if result.id == yours else Text(str(place), MUTED),
            Name(result.player),
            Text(f"{result.points:,}", STRONG),
            "paused" if result.paused else duration(result.seconds),
            Text(day_of(result, today), MUTED),
        )[:columns]
        for place, result in shown
    )
    return table(rows, ">~>>>"[:columns], ("", "Name", "Score", "Time", "Date")[:columns], gap)


def recent_table(
    results: Sequence[Result], width: int, today: date | None = None, gap: int = 1
) -> Table:
    dates = max((len(day_of(each, today)) for each in results), default=0)
    names = [Text(short_name(each.player, max(10, width // 4))) for each in results]
    widest = max((name.cell_len for name in names), default=0)
    room = width - dates - widest - len("Score") - 3 * gap
    rows = (
        (
            Text(day_of(result, today), MUTED),
            name,
            Text(f"{result.points:,}", STRONG),
            _shortened(result.title, room),
        )
        for result, name in zip(results, names, strict=True)
    )
    return table(rows, "><>~", ("Date", "Name", "Score", "Game"), gap)


def _shortened(title: str, room: int) -> str:
    """Less as many of its last settings as don't fit. The mode and the game stay."""
    while cell_len(title) > room and title.count(" · ") > 1:
        title = title.rpartition(" · ")[0]
    return title


def board_line(best: int | None, title: str, width: int) -> Text:
    """A long title is wrapped, since any part of it may be what tells two boards apart."""
    score = ("–" if best is None else f"{best:,}").rjust(6) + "  "
    lines = wrapped(Text(title), width - len(score))
    return Text.assemble((score, STRONG), Text("\n" + " " * len(score)).join(lines))
