"""A class's report as tables of plain text, which the screen, the terminal and HTML all draw."""

from collections.abc import Sequence
from datetime import date
from itertools import zip_longest
from textwrap import wrap
from typing import Literal, NamedTuple

from make24.core.cards import in_decimals
from make24.core.expression import show_infix, show_minus
from make24.core.game.clock import duration
from make24.core.history.missed import WrongAnswer
from make24.core.history.pack_results import PackGame, PackResults
from make24.core.history.report import PlayerSummary, Report, Tally
from make24.core.history.scope import Scope
from make24.core.house import rules_named
from make24.core.puzzle import Hand
from make24.core.teaching.syllabus import syllabus

Tone = Literal["plain", "strong", "muted", "good", "bad"]
NAME = "Name"
_FEWEST_TO_JUDGE = 5  # hands
_GOOD, _POOR = 0.8, 0.5
_CLEAR_TREND = 75  # rating points
_RULES_WIDTH = 22  # so that long house rules leave room for the wrong answers
_BARS = "▁▂▃▄▅▆"


class Cell(NamedTuple):
    text: str
    tone: Tone = "plain"


class Sheet(NamedTuple):
    title: str
    header: Sequence[str]
    aligns: str
    """< or > for each column."""
    rows: list[list[Cell]]
    note: str
    """What the figures mean, or why there are none."""


_NONE, _BLANK = Cell("–", "muted"), Cell("")
_NOBODY = "Nobody has played yet. Pupils appear here when you import their exports, or they join."


def scope_in_words(scope: Scope) -> str:
    game = rules_named(scope.rules).title if scope.rules else "All games"
    if scope.since and scope.since == scope.until:
        return f"{game} · {scope.since}"
    days = [f"{word} {day}" for word, day in (("from", scope.since), ("to", scope.until)) if day]
    return f"{game} · {' '.join(days) or 'all time'}"


def players(report: Report) -> Sheet:
    note = f"In {report.rules.title}, pace 2× is twice as slow as a keen player. "
    note += "Trend is rating gained."
    header = (NAME, "Hands", "Solved", "Pace", "Rating", "Trend", "", "Last played")
    rows = [_player(each) for each in report.players]
    return Sheet("Players", header, "<>>>>><<", rows, note if rows else _NOBODY)


def _player(player: PlayerSummary) -> list[Cell]:
    return [
        Cell(player.name, "strong"),
        Cell(f"{player.tally.attempts:,}"),
        _success(player.tally),
        Cell(f"{player.pace:.1f}×") if player.pace else _NONE,
        Cell(str(player.rating)) if player.rating else _NONE,
        *(_trend(player.trend, player.ratings) if player.trend is not None else (_NONE, _BLANK)),
        _day(player.last_played),
    ]


def _trend(gain: int, ratings: list[int]) -> tuple[Cell, Cell]:
    tone: Tone = "muted" if abs(gain) < _CLEAR_TREND else "good" if gain > 0 else "bad"
    low = min(ratings)
    span = max(max(ratings) - low, 4 * _CLEAR_TREND)  # so that a small wobble looks small
    curve = "".join(_BARS[(rating - low) * (len(_BARS) - 1) // span] for rating in ratings)
    return Cell(show_minus(f"{gain:+}"), tone), Cell(curve, tone)


def techniques(report: Report) -> Sheet:
    taught, tallies = syllabus(report.rules), report.techniques
    columns = [[tallies.get((name, key), Tally()) for name in report.names] for key in taught]
    totals = [Tally(*map(sum, zip(*column, strict=True))) for column in columns]
    rows = [
        [Cell(name, "strong"), *map(_success, own)]
        for name, *own in [("Whole class", *totals), *zip(report.names, *columns, strict=True)]
    ]
    note = f"The share solved of the hands in {report.rules.title} that have each technique."
    header = (NAME, *(technique.name for technique in taught.values()))
    aligns = "<" + ">" * len(taught)
    return Sheet("Techniques", header, aligns, rows * bool(report.names), note)


def most_missed(report: Report) -> Sheet:
    rows = []
    for hand, answers in report.most_missed:
        figures = Cell(f"{hand.players:,}"), Cell(f"{hand.misses:,} of {hand.attempts:,}")
        left = [[Cell(show_minus(str(hand.puzzle)), "strong"), *figures]]
        if hand.puzzle.rules is not report.rules:
            title = wrap(hand.puzzle.rules.title, _RULES_WIDTH)
            left += ([Cell(line, "muted"), _BLANK, _BLANK] for line in title)
        right = (_wrong_answer(answer, hand.puzzle.numbers) for answer in answers)
        for about, wrong in zip_longest(left, right):
            rows.append([*(about or [_BLANK] * 3), *(wrong or [_BLANK] * 2)])
    header = ("Hand", "Players", "Missed", "Given", "Commonest wrong answers")
    note = "The hands that most players missed come first." if rows else "No hand has been missed."
    return Sheet("Most missed", header, "<>>><", rows, note)


def _wrong_answer(answer: WrongAnswer, cards: Hand) -> list[Cell]:
    value = answer.value and show_infix(in_decimals(answer.value, cards))
    fault = f" = {value}" if value else f" ({answer.why})"
    text = show_infix(answer.text) if answer.is_infix else answer.text
    return [Cell(f"{answer.attempts:,}", "muted"), Cell(text + fault)]


def pack(results: PackResults, names: Sequence[str]) -> Sheet:
    rows = [
        [Cell(name, "strong"), *_pack_games(results.games.get(name), results.has_finished(name))]
        for name in names
    ]
    header = (NAME, "Done", "First try", "Time", "Hints", "Date", "Tries", "Best")
    done = sum(map(results.has_finished, names))
    note = f"Finished by {done:,} of {len(names):,}. Time, hints and date are of the first try."
    return Sheet(f"Pack · {results.title}", header, "<<>>><>>", rows, note)


def _pack_games(games: list[PackGame] | None, finished: bool) -> list[Cell]:
    if not games:
        return [Cell("not begun", "bad"), *[_BLANK] * 6]
    first, best = games[0], max(games, key=lambda game: game.solved)
    return [
        Cell("✓", "good") if finished else Cell(f"played {max(game.played for game in games)}"),
        Cell(f"{first.solved} of {first.hands}"),
        Cell("paused", "muted") if first.paused else Cell(duration(first.seconds)),
        Cell(str(first.hints)),
        _day(first.day),
        Cell(str(len(games))),
        Cell(str(best.solved)),
    ]


def _success(tally: Tally) -> Cell:
    if (share := tally.success) is None:
        return _NONE
    tone: Tone = "good" if share >= _GOOD else "bad" if share < _POOR else "plain"
    return Cell(f"{share:.0%}", "muted" if tally.attempts < _FEWEST_TO_JUDGE else tone)


def _day(day: date | None) -> Cell:
    return Cell(str(day), "muted") if day else _NONE
