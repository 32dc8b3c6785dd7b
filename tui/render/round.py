"""The lines of the round screen."""

from collections.abc import Sequence
from math import ceil

from rich.text import Text

from make24.core.checker import Judgement, Verdict
from make24.core.expression import Rpn, from_rpn, show_infix, show_number, to_infix
from make24.core.game.events import EntryJudged
from make24.core.game.view import RoundView
from make24.core.records import Attempt
from make24.core.rules import Rules
from make24.tui.render.palette import (
    ACCENT,
    BAD,
    FAINT,
    GOOD,
    MUTED,
    PRIMARY,
    STRONG,
)
from make24.tui.render.results import duration, mark, minutes, outcome, par
from make24.tui.render.solution import coloured
from make24.tui.render.text import stacked

_HURRY = 10  # seconds


def clock_bar(current: RoundView, full: float | None, width: int) -> Text:
    """Counts down, or with no clock just shows the time taken."""
    if current.limit is None or full is None:
        time = f" {minutes(int(current.seconds))}"
        return Text.assemble(("─" * (width - len(time)), FAINT), (time, MUTED))
    left = current.limit - current.seconds
    hurry = left <= min(_HURRY, full / 3)
    time = f" {minutes(ceil(left))}"
    length = max(0, width - len(time))
    whole, half = divmod(ceil(2 * length * min(1, left / full)), 2)
    return Text.assemble(
        ("━" * whole + "╸" * half, BAD if hurry else PRIMARY),
        ("─" * (length - whole - half), FAINT),
        (time, BAD if hurry else STRONG),
    )


def rules_in_brief(rules: Rules) -> str:
    cards = "Use every card once" if rules.use_all else "Use any of the tiles"
    return f"{cards}, with + − × ÷{'' if rules.least_step is None else ', in whole numbers'}"


def reading(judged: EntryJudged, current: RoundView, width: int) -> Text:
    """What the entry comes to. Only Enter makes a fault red: half-typed input is no error."""
    judgement, submitted = judged
    if judgement.value is None:
        if submitted:
            return Text(f"✗ {judgement.message}", BAD)
        return Text(judgement.message, MUTED)
    status = _status(judgement, current, submitted)
    if len(judgement.rpn) == 1 or judgement.reading == show_number(judgement.value):
        return status
    worked = f"{judgement.reading} = {show_number(judgement.value)}"
    room = max(8, width - status.cell_len - 4)
    worked = worked if len(worked) <= room else f"…{worked[1 - room :]}"
    return Text.assemble(coloured(worked), "    ", status)


def _status(judgement: Judgement, current: RoundView, submitted: bool) -> Text:
    if judgement.correct:
        return Text("press Enter", GOOD)
    if judgement.verdict is Verdict.WRONG_VALUE and current.puzzle.rules.near_miss:
        return Text(f"{abs((judgement.value or 0) - current.puzzle.target)} away", MUTED)
    if submitted and len(judgement.table.cards) == 1:
        return Text(f"✗ {judgement.message}", BAD)
    return Text(judgement.message, MUTED)


def prompt(current: RoundView) -> str:
    if last := current.table.last:
        return f"go on from {show_number(last.value)} with + - * /, or type any cards"
    return "type your answer with + - * / and ( )"


def advice(current: RoundView, width: int) -> Text:
    """Hints, the latest first to be kept, and the nearest value so far."""
    notes = [Text(note, ACCENT) for note in current.hints or filter(None, [current.remark])]
    if current.nearest is not None and current.nearest not in current.puzzle.numbers:
        away = abs(current.nearest - current.puzzle.target)
        notes.insert(0, Text(f"nearest so far: {current.nearest} ({away} away)", MUTED))
    if current.paused:
        notes.insert(0, Text("paused, so your time on this hand won't count", MUTED))
    while len(notes) > 1 and Text(" · ").join(notes).cell_len > width:
        del notes[0]
    return Text(" · ").join(notes)


def finds(answers: Sequence[Rpn], width: int, height: int) -> Text:
    """A hunt's answers so far, numbered: the latest, if not all fit."""
    rows = [Text()]
    for number, answer in enumerate(answers, 1):
        shown = show_infix(to_infix(from_rpn(answer))).replace(" ", "")
        find = Text.assemble((f" {number}: ", MUTED), coloured(shown), " ")
        if rows[-1].cell_len + find.cell_len > width:
            rows.append(Text())
        rows[-1].append(find)
    return stacked(rows[-max(1, height) :])


def so_far(played: Sequence[Attempt], rounds: int | None, width: int, height: int) -> Text:
    """The trail of rounds, if there is room, and under it how the last one went."""
    last = last_round(played[-1]) if played else Text()
    return stacked([trail(played, rounds, width), last]) if height > 1 else last


def trail(played: Sequence[Attempt], rounds: int | None, width: int) -> Text:
    """A mark for each round, with times while they fit, and else the marks around this one."""
    ahead = [
        Text("●", PRIMARY),
        *[Text("·", MUTED)] * min(width, (rounds or 0) - len(played) - 1),
    ]
    played = played[-width:]
    timed = [Text.assemble(mark(each), (f" {duration(each.seconds)}", MUTED)) for each in played]
    if (line := Text("   ").join([*timed, *ahead])).cell_len <= width:
        return line
    room = max(2, width // 2)
    marks = [mark(each) for each in played[-max(room // 2, room - len(ahead)) :]]
    return Text(" ").join([*marks, *ahead][:room])


def last_round(attempt: Attempt) -> Text:
    """How a round went, with its time beside the par."""
    line = Text.assemble(outcome(attempt), (f" {duration(attempt.seconds)}", STRONG))
    if attempt.points:
        line.append(f" +{attempt.points}", GOOD)
    if par(attempt):
        line.append(f" · par {par(attempt)}", MUTED)
    return line
