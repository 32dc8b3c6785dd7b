"""A player's progress in pictures: figures, plots, technique bars and a calendar of activity."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from math import ceil, floor, log2

import plotext
from rich.style import Style
from rich.table import Table
from rich.text import Text

from make24.core.coach.skill import Skill
from make24.core.expression import show_minus
from make24.core.game.clock import duration
from make24.core.history.progress import Progress, Stretch
from make24.core.teaching.syllabus import syllabus
from make24.core.words import counted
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
from make24.tui.render.text import stacked, table

Plot = Callable[[tuple[int, int]], Text]
"""Draws at a width and a height."""

RATING, SOLVE_TIME, ACTIVITY = "Rating", "Solve time, seconds", "Activity in all games"
PLOT_POINTS = 60
_SHADES = ((30, "▆"), (10, "▄"), (1, "▂"))


def _reviews(progress: Progress) -> tuple[str, str]:
    if progress.reviews_due or progress.next_review is None:
        return "Reviews due", f"{progress.reviews_due:,}"
    wait = (progress.next_review - progress.now).total_seconds()
    units = ((86_400, "day"), (3_600, "hour"), (60, "minute"))
    length, unit = next((each for each in units if wait >= each[0]), units[-1])
    return "Next review in", counted(max(1, round(wait / length)), unit)


def headline(progress: Progress, width: int) -> Text:
    """A player's headline figures, less those that they don't have yet."""
    skill = progress.skill
    figures = {
        "Rating": f"{skill.rating} ±{skill.uncertainty}" if skill.hands else "",
        **dict([_reviews(progress)]),
        "Solved": f"{progress.solved:,}/{progress.attempts:,}",
        "Dailies in a row": f"{progress.streak:,}" if progress.rules.has_daily else "",
        "Fastest": "" if progress.fastest is None else duration(progress.fastest),
    }
    labelled = [Text.assemble((f"{k} ", MUTED), (v, STRONG)) for k, v in figures.items() if v]
    lines = (Text("   ").join(labelled[:count]) for count in range(len(labelled), 0, -1))
    return next((line for line in lines if line.cell_len <= width), labelled[0])


def plots(history: Sequence[Stretch]) -> dict[str, Plot]:
    """By their titles, those that have enough points for a line."""
    ratings = [(at.hands, float(at.rating)) for at in history]
    times = [(at.hands, at.solve_seconds) for at in history if at.solve_seconds is not None]
    lines = {RATING: (ratings, 50, PRIMARY), SOLVE_TIME: (times, 2, ACCENT)}
    return {title: partial(_plot, *line) for title, line in lines.items() if len(line[0]) > 1}


def _plot(
    points: Sequence[tuple[int, float]], step: int, style: Style, size: tuple[int, int]
) -> Text:
    width, height = size
    if width < 16 or height < 3:
        return Text()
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


def techniques_title(progress: Progress) -> str:
    has_speeds = any(map(progress.skill.speed_at, syllabus(progress.rules)))
    return "Speed by technique, against your usual" if has_speeds else "Techniques"


def technique_bars(progress: Progress, width: int) -> Table:
    """Each technique's speed against the player's usual one, or else the hands that it needs."""
    skill, techniques = progress.skill, syllabus(progress.rules)
    length = max(4, width - 10 - max(len(each.name) for each in techniques.values()))
    rows = []
    for key, technique in techniques.items():
        weakest, speed = key == skill.weakest, skill.speed_at(key)
        name = Text(f"{'▸' if weakest else ' '}{technique.name}", WARNING if weakest else PLAIN)
        if not speed:
            rows.append((name, Text(_short_of_a_speed(skill, key), MUTED), Text()))
            continue
        filled = min(length, max(1, ceil(length * (1 + log2(speed)) / 2)))
        bar = Text.assemble(("━" * filled, WARNING if weakest else GOOD))
        bar.append("─" * (length - filled), FAINT)
        rows.append((name, bar, Text(show_minus(f"{speed - 1:+z.0%}"))))
    return table(rows, "~<>", gap=1)


def _short_of_a_speed(skill: Skill, technique: str) -> str:
    if not (met := skill.met.get(technique)):
        return "–"
    to_go = skill.hands_to_go(technique)
    return f"{to_go} to go" if to_go else counted(met, "hand")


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
