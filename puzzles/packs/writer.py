"""Hands as a typed pack, which the reader takes back with the same rules."""

from datetime import date

from make24.core.coach.grade import Graded
from make24.core.game.settings import Settings
from make24.core.puzzle import spell
from make24.core.rule_sets import TWENTY_FOUR


def rules_lines(settings: Settings) -> list[str]:
    """What goes above the hands. A pack for the plain 24 game needs nothing."""
    named = [] if settings.rules is TWENTY_FOUR else [f"# rules: {settings.rules.name}"]
    return [*named, "# impossible"] if settings.impossible else named


def pack_line(hand: Graded, day: date | None = None) -> str:
    puzzle, grade = hand
    note = grade.level if grade.solutions else "no solution"
    return f"{f'{spell(puzzle.numbers)} = {puzzle.target}':24}  # {note}{f', {day}' if day else ''}"
