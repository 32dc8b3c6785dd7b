"""The lines of the round screen."""

from collections.abc import Sequence
from itertools import takewhile
from math import ceil

from rich.text import Text

from make24 import core
from make24.core.cards import in_decimals
from make24.core.checker import Judgement, Verdict
from make24.core.expression import show_infix, show_number, tidied, to_infix
from make24.core.game.clock import duration, minutes
from make24.core.game.events import EntryJudged
from make24.core.game.setup import Setup
from make24.core.game.view import GameView, RoundView
from make24.core.records import Attempt
from make24.tui.render.numerals import labelled
from make24.tui.render.palette import ACCENT, BAD, BADGE, FAINT, GOOD, KEY, MUTED, PRIMARY, STRONG
from make24.tui.render.results import how_it_went, mark, par
from make24.tui.render.solution import coloured, infix
from make24.tui.render.text import link, stacked

_HURRY = 10  # seconds
_A_RUN = 3  # wins in a row
_LEAST_TIMED = len("✓ 1:40   ")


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
        (time, BAD + STRONG if hurry else STRONG),
    )


def goal(current: RoundView, height: int) -> Text:
    """Where each hand has its own target, that is drawn large if there is room."""
    instruction = Text(current.instruction, STRONG if current.coaching else MUTED)
    if height > 3 and not current.coaching:
        before, target, after = current.goal.partition(show_number(current.puzzle.target))
        is_tall = height > 6
        large = labelled(before, target, after, scale=1 + is_tall)
        return stacked([large, *[""] * is_tall, instruction])
    badge = Text(f"  {current.goal}  ", BADGE)
    return (
        stacked([badge, instruction]) if height > 1 else instruction if current.coaching else badge
    )


def reading(judged: EntryJudged, current: RoundView, width: int) -> Text:
    """What the entry comes to. Only Enter makes a fault red: half-typed input is no error."""
    judgement, submitted, cards = judged.judgement, judged.submitted, current.puzzle.numbers
    if judgement.value is None:
        return Text(f"✗ {judgement.message}", BAD) if submitted else Text(judgement.message, MUTED)
    status = _status(judgement, current, submitted)
    if len(judgement.rpn) == 1 or judgement.reading == show_number(judgement.value):
        return status
    worked = in_decimals(f"{judgement.reading} = {show_number(judgement.value)}", cards)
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


def heading(setup: Setup, view: GameView) -> str:
    level = view.round.level if view.round and setup.mode.dealing.source != "list" else ""
    return " · ".join(str(part) for part in (setup.heading, setup.settings.day, level) if part)


def standing(view: GameView, best: int | None) -> Text:
    """A contest has its score on a line of its own."""
    if view.contest:
        return Text(view.status)
    to_beat = f"   Best {best:,}" if best else ""
    return Text.assemble(view.status, "   ", (f"Score {view.score:,}", STRONG), (to_beat, MUTED))


def pause_cost(view: GameView) -> str:
    """Empty where time doesn't matter, as in a lesson or between two hands."""
    if view.pause_forfeits:
        return "scores nothing"
    return "counts as slow" if view.is_rated and view.round else ""


def pause_warning(view: GameView) -> str:
    for side in view.contest.sides if view.contest else ():
        if side.is_up:
            return f"{side.name} had buzzed, and is out of this hand."
    return f"This hand now {cost}." if (cost := pause_cost(view)) else ""


def notes(view: GameView, meant: str | None, width: int) -> list[Text]:
    """What there is to say about the hand in play, the most pressing last."""
    current = view.round
    assert current
    lines = _finds(current, width)
    if current.paused and (cost := pause_cost(view)):
        lines.append(Text(f"This hand was paused or seen before, so it {cost}.", MUTED))
    if current.nearest is not None and current.nearest not in current.puzzle.numbers:
        away = abs(current.nearest - current.puzzle.target)
        lines.append(Text(f"nearest so far: {current.nearest} ({away} away)", MUTED))
    lines += [Text(note, ACCENT) for note in (current.remark, *current.hints) if note]
    if meant:
        question = Text.assemble("Did you mean ", infix(meant), "?  ", ("Tab", KEY), " says yes")
        lines.append(link(question, "screen.accept_meant"))
    return lines


def _finds(current: RoundView, width: int) -> list[Text]:
    """A hunt's answers so far, numbered. The last row is full, since it may be all that fits."""
    rows: list[Text] = []
    for number, answer in reversed(list(enumerate(current.answers, 1))):
        shown = show_infix(to_infix(tidied(answer, current.puzzle.rules))).replace(" ", "")
        find = Text.assemble((f" {number}: ", MUTED), coloured(shown), " ")
        if not rows or rows[0].cell_len + find.cell_len > width:
            rows.insert(0, Text())
        rows[0] = find + rows[0]
    return rows


def last_round(played: Sequence[Attempt]) -> list[Text]:
    """How the last round went. A win gets its answer and a cheer."""
    attempt = played[-1]
    if not attempt.solved:
        line = Text.assemble(("Last hand: ", MUTED), how_it_went(attempt))
        if attempt.called:  # in a game with no reveals, this is where a wrong call is answered
            way = to_infix(core.taught_solution(attempt.puzzle.in_order) or 0)
            return [line, infix(f"{way} = {attempt.target}")]
        return [line]
    cheer = Text(f"  ★ {_cheer(played)} ★  ", GOOD + BADGE.without_color)
    answer = [infix(f"{each} = {attempt.target}") for each in attempt.answers[-1:]]
    return [
        Text("  ").join([cheer, *(answer or [Text("It can't be done.")])]),
        how_it_went(attempt),
    ]


def _cheer(played: Sequence[Attempt]) -> str:
    attempt = played[-1]
    wins = takewhile(lambda each: each.solved and each.player == attempt.player, reversed(played))
    run = sum(bool(each.points) or not each.paused for each in wins)  # as Sprint counts it
    if par(attempt) and attempt.seconds < attempt.par and not (attempt.paused or attempt.hints):
        return "Faster than par!"
    return f"{run} in a row!" if run >= _A_RUN else "Got it!"


def trail(played: Sequence[Attempt], rounds: int | None, width: int) -> Text:
    """A mark for each round, with times while they fit, and else the marks around this one."""
    if not played and (rounds or 1) == 1:  # a lone mark would say nothing
        return Text()
    ahead = [Text("●", PRIMARY), *[Text("·", MUTED)] * min(width, (rounds or 0) - len(played) - 1)]
    if len(played) * _LEAST_TIMED < width:
        timed = (Text.assemble(mark(a), (f" {duration(a.seconds)}", MUTED)) for a in played)
        if (line := Text("   ").join([*timed, *ahead])).cell_len <= width:
            return line
    room = max(2, width // 2)
    marks = [mark(each) for each in played[-max(room // 2, room - len(ahead)) :]]
    return Text(" ").join([*marks, *ahead][:room])
