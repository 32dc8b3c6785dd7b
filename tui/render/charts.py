"""A player's progress in pictures: figures, plots, technique bars and a calendar of activity."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from math import ceil, floor, log2

import plotext
from rich.style import Style
from rich.table import Table
from rich.text import Text

from make24.core.history.progress import Progress, Stretch
from make24.core.teaching.syllabus import syllabus
from make24.tui.render.palette import (
    ACCENT,
    FAINT,
    GOOD,
    MUTED,
    PLAIN,
    PRIMARY,
    STRONG,
    WARNING,
)
from make24.tui.render.results import duration
from make24.tui.render.text import counted, stacked, table

PLOT_POINTS = 60
_SHADES = ((30, "▆"), (10, "▄"), (1, "▂"))


def _reviews(progress: Progress) -> tuple[str, str]:
    if progress.reviews_due or progress.next_review is None:
        return "Reviews due", f"{progress.reviews_due:,}"
    wait = (progress.next_review - progress.now).total_seconds()
    units = ((86_400, "day"), (3_600, "hour"), (60, "minute"))
    length, unit = next((each for each in units if wait >= each[0]), units[-1])
    return "Next review in", counted(max(1, round(wait / length)), unit)


def standing(progress: Progress, width: int) -> Text:
    """A player's headline figures."""
    skill = progress.skill
    figures = {
        "Rating": f"{skill.rating} ±{skill.uncertainty}" if skill.hands else "none yet",
        **dict([_reviews(progress)]),
        "Solved": f"{progress.solved:,}/{progress.attempts:,}",
        "Dailies in a row": f"{progress.streak:,}",
        "Fastest": "–" if progress.fastest is None else duration(progress.fastest),
    }
    labelled = [Text.assemble((f"{name} ", MUTED), (v, STRONG)) for name, v in figures.items()]
    lines = (Text("   ").join(labelled[:count]) for count in range(len(labelled), 0, -1))
    return next((line for line in lines if line.cell_len <= width), labelled[0])


def rating_plot(history: Sequence[Stretch], width: int, height: int) -> Text:
    return _plot([(at.hands, at.rating) for at in history], 50, width, height, PRIMARY)


def time_plot(history: Sequence[Stretch], width: int, height: int) -> Text:
    points = [(at.hands, at.solve_seconds) for at in history if at.solve_seconds is not None]
    return _plot(points, 2, width, height, ACCENT)


def _plot(
    points: Sequence[tuple[int, float]], step: int, width: int, height: int, style: Style
) -> Text:
    if len(points) < 2 or width < 16 or height < 3:
        return Text("A line grows here as you play.".center(width), MUTED)
    hands, values = zip(*points, strict=True)
    low, high = floor(min(values) / step) * step, (floor(max(values) / step) + 1) * step
    levels = [low, (low + high) // 2, high] if height > 5 else [low, high]
    plotext.clear_figure()
    plotext.limit_size(False, False)
    plotext.plot_size(width, height)
    plotext.frame(False)
    plotext.plot(hands, values, marker="hd")
    plotext.ylim(low, high)
    plotext.yticks(levels, [f"{level} " for level in levels])
    plotext.xticks([hands[0], hands[-1]], [f"hand {hands[0]:,}", f"{hands[-1]:,}"])
    text = Text(plotext.uncolorize(plotext.build()).rstrip("\n"), MUTED)
    text.highlight_regex("[▀-▟]+", style)
    return text


def technique_bars(progress: Progress, width: int) -> Table:
    """Each technique's speed against the player's own usual speed."""
    skill, techniques = progress.skill, syllabus(progress.rules)
    length = max(4, width - 10 - max(len(each.name) for each in techniques.values()))
    rows = []
    for key, technique in techniques.items():
        weakest, speed = key == skill.weakest, skill.speed_at(key)
        name = Text(f"{'▸' if weakest else ' '}{technique.name}", WARNING if weakest else PLAIN)
        filled = min(length, max(1, ceil(length * (1 + log2(speed)) / 2))) if speed else 0
        bar = Text.assemble(("━" * filled, WARNING if weakest else GOOD))
        bar.append("─" * (length - filled), FAINT)
        rows.append((name, bar, f"{speed:.2f}×" if speed else Text("?", MUTED)))
    return table(rows, "~<>", gap=1)


def activity_calendar(activity: Mapping[date, tuple[int, int]], today: date, width: int) -> Text:
    """A column for each of the latest weeks that fit."""
    weeks = min(53, max(1, (width - 3) // 2))
    first = today - timedelta(days=today.weekday(), weeks=weeks - 1)
    mondays = [first + timedelta(weeks=week) for week in range(weeks)]
    months = ""
    for week, monday in enumerate(mondays[:-1]):
        if monday.day <= 7:
            months = f"{months:{2 * week}}{monday:%b}"
    lines = [Text(f"   {months}", MUTED)]
    for weekday, name in enumerate(("Mo", "", "We", "", "Fr", "", "Su")):
        days = (monday + timedelta(days=weekday) for monday in mondays)
        cells = (_shade(activity.get(day, (0, 0))[0]) for day in days if day <= today)
        lines.append(Text.assemble((f"{name:3}", MUTED), *cells))
    key = " ".join(f"{shade}{least}+" for least, shade in _SHADES[::-1])
    return stacked([*lines, Text(f"   hands: {key}", MUTED)])


def _shade(attempts: int) -> tuple[str, Style]:
    shade = next((shade for least, shade in _SHADES if attempts >= least), None)
    return (f"{shade} ", GOOD) if shade else ("· ", FAINT)
