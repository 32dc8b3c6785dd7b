"""A player's progress in pictures: plots, technique bars and a calendar of activity."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from math import ceil, floor, log2

import plotext
from rich.text import Text

from make24.core.coach.lessons import TECHNIQUES
from make24.core.coach.skill import Skill
from make24.core.history.profile import Stretch
from make24.tui.render.roles import columns, stacked

PLOT_POINTS = 60
_SHADES = ((30, "▆"), (10, "▄"), (1, "▂"))


def rating_plot(course: Sequence[Stretch], width: int, height: int) -> Text:
    return _plot([(at.hands, at.rating) for at in course], 50, width, height, "primary")


def time_plot(course: Sequence[Stretch], width: int, height: int) -> Text:
    points = [(at.hands, at.solve_seconds) for at in course if at.solve_seconds is not None]
    return _plot(points, 2, width, height, "accent")


def _plot(
    points: Sequence[tuple[int, float]], step: int, width: int, height: int, role: str
) -> Text:
    if len(points) < 2 or width < 16 or height < 3:
        return Text("A line grows here as you play 24.".center(width), "muted")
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
    text = Text(plotext.uncolorize(plotext.build()).rstrip("\n"), "muted")
    text.highlight_regex("[▀-▟]+", role)
    return text


def technique_bars(skill: Skill, width: int) -> Text:
    """Each technique's speed against the player's own usual speed."""
    named = max(8, min(width - 13, max(len(each.name) for each in TECHNIQUES.values())))
    length = max(4, width - named - 9)
    rows = []
    for key, technique in TECHNIQUES.items():
        weakest, pace = key == skill.weakest, skill.pace(key)
        name = Text(f"{'▸' if weakest else ' '}{technique.name}", "warning" if weakest else "")
        name.truncate(named + 1, overflow="ellipsis")
        filled = min(length, max(1, ceil(length * (1 + log2(pace)) / 2)))
        bar = Text.assemble(("━" * filled, "good" if pace >= 1 else "warning"))
        bar.append("─" * (length - filled), "faint")
        unmet = (Text("─" * length, "faint"), Text("new", "muted"))
        rows.append((name, *((bar, f"{pace:.2f}×") if skill.met[key] else unmet)))
    return stacked(columns(rows, "<<>", gap=1))


def activity_calendar(activity: Mapping[date, tuple[int, int]], today: date, width: int) -> Text:
    """A column for each of the latest weeks that fit."""
    weeks = min(53, max(1, (width - 3) // 2))
    first = today - timedelta(days=today.weekday(), weeks=weeks - 1)
    mondays = [first + timedelta(weeks=week) for week in range(weeks)]
    months = ""
    for week, monday in enumerate(mondays[:-1]):
        if monday.day <= 7:
            months = f"{months:{2 * week}}{monday:%b}"
    lines = [Text(f"   {months}", "muted")]
    for weekday, name in enumerate(("Mo", "", "We", "", "Fr", "", "Su")):
        days = (monday + timedelta(days=weekday) for monday in mondays)
        cells = (_shade(activity.get(day, (0, 0))[0]) for day in days if day <= today)
        lines.append(Text.assemble((f"{name:3}", "muted"), *cells))
    key = " ".join(f"{shade}{least}+" for least, shade in _SHADES[::-1])
    return stacked([*lines, Text(f"   hands: {key}", "muted")])


def _shade(attempts: int) -> tuple[str, str]:
    shade = next((shade for least, shade in _SHADES if attempts >= least), None)
    return (f"{shade} ", "good") if shade else ("· ", "faint")
