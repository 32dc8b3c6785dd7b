"""A contest as text: everyone's progress on one line, and two sides' hands next to each other."""

from collections.abc import Sequence

from rich.text import Text

from make24.core.duel.turns import HANDS_TO_WIN, YOU, Match, Turn
from make24.core.expression import show_infix, show_minus
from make24.core.game.clock import duration
from make24.core.game.view import Side
from make24.core.puzzle import Puzzle, spell
from make24.tui.render.palette import (
    ACCENT,
    BAD,
    BADGE,
    GOOD,
    KEY,
    MUTED,
    PLAIN,
    PRIMARY,
    STRONG,
    WARNING,
)
from make24.tui.render.solution import coloured
from make24.tui.render.text import link, stacked

_SEAT_COLOURS = {"Red": BAD, "Blue": PRIMARY, "Green": GOOD, "Gold": ACCENT}


def progress_line(sides: Sequence[Side], rounds: int | None, width: int) -> Text:
    """A dot for each hand that a side can take, or where those don't fit, a count."""
    dots = min(HANDS_TO_WIN, rounds or HANDS_TO_WIN)
    full = Text("    ").join(_side(side, dots) for side in sides)
    return full if full.cell_len <= width else Text("  ").join(_side(side, 0) for side in sides)


def _side(side: Side, dots: int) -> Text:
    own = _SEAT_COLOURS[side.name] if side.key else PLAIN
    style = BADGE + own if side.is_up else MUTED if side.is_out else STRONG + own
    tally = Text.assemble(("●" * side.hands, ACCENT), ("○" * (dots - side.hands), MUTED))
    parts = [
        Text("✗", BAD) if side.is_out else Text(side.key, KEY),
        Text(side.name, style),
        tally if dots else Text(str(side.hands), ACCENT),
        Text("" if side.points is None else f"{side.points}" if dots else f"({side.points})"),
        Text(side.doing, MUTED if side.doing.endswith("…") else WARNING),
    ]
    line = Text(" ").join(filter(None, parts))
    return link(line, f"screen.buzz('{side.key}')") if side.key else line


def hand(puzzle: Puzzle, apart: str = " ") -> Text:
    """With its target, unless that is the usual one."""
    numbers, target, rules = puzzle
    usual = (target, len(numbers)) == (rules.fixed_target, rules.hand_size)
    return Text(show_minus(spell(numbers) if usual else f"{spell(numbers)}{apart}→ {target}"))


def verdict(match: Match) -> Text:
    left, right = match.score
    if left == right:
        return Text(f"A draw, {left}–{right}", STRONG)
    name, high, low = (match.left.name, left, right)
    if right > left:
        name, high, low = match.right.name, right, left
    if left > right and name == YOU:
        return Text(f"★ You win {high}–{low}", GOOD + STRONG)
    return Text(f"{name} wins {high}–{low}", STRONG)


def side_by_side(match: Match, tall: bool) -> list[list[Text]]:
    """A row for each hand. In a `tall` one, each solution is under its time, without spaces."""
    apart = "\n" if tall else " "
    return [
        [hand(puzzle, apart), _turn(left, right, tall), _turn(right, left, tall)]
        for puzzle, left, right in zip(
            match.puzzles, match.left.turns, match.right.turns, strict=True
        )
    ]


def _turn(turn: Turn, other: Turn, tall: bool) -> Text:
    took = turn.beats(other)
    time = Text.assemble(
        ("● " if took else "  ", ACCENT),
        (f"{duration(turn.seconds):>6}", STRONG if took else MUTED),
    )
    notes = (
        "missed" if turn.away is None else f"{turn.away} away" if turn.away else "",
        "pause or hint" if turn.aided and turn.away is not None else "",
    )
    note = Text(", ".join(filter(None, notes)), MUTED)
    shown = show_infix(turn.answer).replace(" ", "" if tall else " ")
    answer = coloured(shown) if shown else Text("no solution" * turn.solved)
    if tall:
        return stacked([Text("  ").join([time, note]), Text.assemble("  ", answer)])
    return Text("  ").join(filter(None, [time, answer, note]))
