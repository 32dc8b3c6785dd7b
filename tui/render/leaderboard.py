"""A race's standings, in as many columns as it takes to show everyone, and its podium."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from make24.core.game.clock import duration
from make24.core.race.race import Phase, Race, Standing
from make24.tui.render.numerals import numerals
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
from make24.tui.render.text import short_name, stacked

# The widths of a column.
_NARROWEST, _WITH_GAIN, _WITH_TIME = 17, 30, 42
_BESIDE_A_NAME, _TIME = 26, 9
_GAP, _WIDE_GAP = 2, 8
_HERE = " ● "
_STEPS = 3
_STEP_WIDTH = 24
_STEP_STYLES = {1: ACCENT, 2: PLAIN, 3: PRIMARY}


def leaderboard(race: Race, you: str, room: tuple[int, int], skip: int = 0) -> Text:
    """Where even narrow columns can't hold everyone, the last line counts the rest."""
    (width, height), standings = room, race.standings[skip:]
    if not (standings and height):
        return Text()
    columns = _columns(len(standings), width, height)
    longest = max(cell_len(standing.name) for standing in standings)
    widest = max(_NARROWEST, longest + len(_HERE))
    if race.phase is not Phase.LOBBY:
        widest = max(_WITH_TIME, longest + _BESIDE_A_NAME)
    each = min(widest, (width + _GAP) // columns - _GAP)
    if each < _WITH_TIME:  # spare room goes between the columns, not between a name and its score
        each = min(each, max(_WITH_GAIN, longest + _BESIDE_A_NAME - _TIME))
    shown = _those_that_fit(standings, columns * height, you)
    cells = [_row(race, standing, each, standing.name == you) for standing in shown]
    if rest := len(standings) - len(shown):
        cells.append(_fitted(Text(f"   and {rest} more", MUTED), each))
    rows = ceil(len(cells) / columns)
    gap = min(_WIDE_GAP, max(_GAP, width // columns - each))
    indent = " " * ((width + gap - columns * (each + gap)) // 2)
    lines = (Text.assemble(indent, Text(" " * gap).join(cells[row::rows])) for row in range(rows))
    return Text("\n\n" if 2 * rows - 1 <= height else "\n").join(lines)


def _columns(count: int, width: int, height: int) -> int:
    """Enough to leave a blank line between names, if the columns can still be wide."""
    spaced = ceil(count / ceil(height / 2))
    if spaced * (_WITH_GAIN + _GAP) <= width + _GAP:
        return spaced
    return min(ceil(count / height), max(1, (width + _GAP) // (_NARROWEST + _GAP)))


def _those_that_fit(standings: Sequence[Standing], lines: int, you: str) -> Sequence[Standing]:
    if len(standings) <= lines:
        return standings
    yours = [each for each in standings[lines - 1 :] if each.name == you and lines > 1]
    return [*standings[: lines - 1 - len(yours)], *yours]


def _row(race: Race, standing: Standing, width: int, is_you: bool) -> Text:
    if race.phase is Phase.LOBBY:
        here = (_HERE, GOOD if standing.here else MUTED)
        return Text.assemble(here, _name(standing, width - len(_HERE), is_you))
    leads = standing.points and standing.place <= _STEPS
    place = Text(f"{standing.place if standing.points else '':>2} ", KEY if leads else MUTED)
    digits = len(f"{race.standings[0].points:,}")
    score = Text.assemble(
        (f" {standing.points:>{digits},} ", STRONG), _latest(race, standing, width)
    )
    name = _name(standing, width - place.cell_len - score.cell_len, is_you)
    return Text.assemble(place, name, score)


def _name(standing: Standing, width: int, is_you: bool) -> Text:
    style = BADGE if is_you else STRONG if standing.here else MUTED
    return _fitted(Text.assemble((short_name(standing.name, width), style)), width)


def _latest(race: Race, standing: Standing, width: int) -> Text:
    """How the latest hand went, in as much detail as the column has room for."""
    room = 15 if width >= _WITH_TIME else 6 if width >= _WITH_GAIN else 1
    finish = standing.finish
    if race.phase is Phase.PODIUM:
        return _fitted(Text(f" {standing.solved} solved" if room > 6 else "", MUTED), room)
    if finish is None:
        playing = race.phase is Phase.HAND and standing.may_play(race.number)
        return _fitted(Text("·" if playing else "", MUTED), room)
    if not finish.points:
        return _fitted(Text("✗", BAD), room)
    sign, style = ("✓", GOOD) if finish.solved else ("≈", WARNING)
    gain, time = f"{sign} +{finish.points:<3}", f" {duration(finish.seconds):>8}"
    return Text.assemble((gain, style), (time, MUTED))[:room]


def _fitted(text: Text, width: int) -> Text:
    text.truncate(max(1, width), overflow="ellipsis", pad=True)
    return text


def winners(race: Race) -> list[Standing]:
    """Without any who share their place with someone for whom there is no step."""
    left_out = [each.place for each in race.standings[_STEPS:]]
    return [each for each in race.standings[:_STEPS] if each.points and each.place not in left_out]


def podium(race: Race, you: str, room: tuple[int, int]) -> Text:
    """The winner stands in the middle, on the highest step."""
    width, height = room
    each, scale = min(_STEP_WIDTH, width // _STEPS), (height >= 9) + (height >= 12)
    steps = [_step(standing, each, scale, standing.name == you) for standing in winners(race)]
    steps[:2] = steps[1::-1]
    rows = list(zip_longest(*map(reversed, steps), fillvalue=Text(" " * each)))
    indent = " " * ((width - each * len(steps)) // 2)
    return stacked(Text.assemble(indent, *row) for row in reversed(rows[:height]))


def _step(standing: Standing, width: int, scale: int, is_you: bool) -> list[Text]:
    style, inner = _STEP_STYLES[standing.place], max(0, width - 2)
    face = [*numerals(str(standing.place), scale), *[""] * (_STEPS - standing.place)]
    lines = [
        Text.assemble((short_name(standing.name, inner), BADGE if is_you else STRONG)),
        Text(f"{standing.points:,} points", style),
        Text(f"╭{'─' * inner}╮", style),
        *(Text(f"│{line:^{inner}}│", style) for line in face),
        Text(f"┴{'─' * inner}┴", style),
    ]
    for line in lines:
        line.truncate(max(1, width), overflow="ellipsis")
        line.align("center", max(1, width))
    return lines
