"""The course's stars: in a list, drawn large, and in words."""

from rich.text import Text

from make24.core.course.stars import HANDS, MOST_STARS, TO_PASS, stars, unaided_wins
from make24.core.records import Result
from make24.tui.render.palette import ACCENT, BADGE, FAINT, GOOD, MUTED, STRONG
from make24.tui.render.text import stacked

_STAR = ("   ▄█▄   ", "▀███████▀", "  █████  ", " ██▀ ▀██ ")
_CHEERS = ("Passed!", "Passed. Well done!", "Passed, with every hand!")


def small_stars(count: int) -> Text:
    return Text.assemble(("★" * count, ACCENT), ("☆" * (MOST_STARS - count), MUTED))


def large_stars(count: int) -> Text:
    styles = [ACCENT] * count + [FAINT] * (MOST_STARS - count)
    return stacked(Text(" ").join(Text(row, style) for style in styles) for row in _STAR)


def verdict(checkpoint: Result) -> tuple[Text, Text]:
    """Whether it is a pass, and what that rests on."""
    count, wins = stars(checkpoint), f"{unaided_wins(checkpoint)} of {HANDS} without a hint"
    if not count:
        cheer = Text("Not yet, but practice will do it.", STRONG)
        return cheer, Text(f"{wins}. A star takes {TO_PASS}.")
    cheer = Text(f"  {_CHEERS[count - 1]}  ", GOOD + BADGE.without_color)
    more = f". Another star takes {TO_PASS + count}." if count < MOST_STARS else "."
    return Text.assemble(cheer, " ", small_stars(count)), Text(wins + more)
