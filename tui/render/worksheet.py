"""A worksheet to print: one HTML page of puzzles, then the answer key on a page of its own."""

import re
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from make24 import core
from make24.core.cards import in_decimals
from make24.core.coach.grade import LEVELS, STARTER, Graded
from make24.core.errors import printable
from make24.core.expression import show_infix, show_number, show_step, steps, to_infix
from make24.core.game.modes.practice import PRACTICE
from make24.core.game.settings import Settings
from make24.core.game.setup import Setup
from make24.core.operators import DIVIDE
from make24.core.progress import OnProgress, ignore_progress, watched
from make24.core.puzzle import Puzzle
from make24.core.rule_sets import EDITIONS
from make24.core.rules import Rules
from make24.tui.render.rules_text import rules_in_words

A_PAGE = 12  # hands of four cards
_ROOM_MM = {3: 51, 2: 82, 1: 174}
"""The width inside a puzzle's frame on A4, by the count of columns."""
_GAP_MM = 1.6
# A fraction that is drawn with a bar needs no brackets, unless it is raised or rooted.
_BRACKETED = re.compile(r"(?<![√∛^])\((\d+/\d+)\)(?![²³^!])")
_FRACTION = re.compile(r"(\d+)/(\d+)")


def worksheet(setup: Setup, hands: Sequence[Graded], progress: OnProgress = ignore_progress) -> str:
    """A self-contained page of the hands that this game dealt."""
    settings, puzzles = setup.settings, [hand.puzzle for hand in hands]
    size = max(len(puzzle.numbers) for puzzle in puzzles)
    cards = (show_number(card) for puzzle in puzzles for card in puzzle.numbers)
    digits = max(len(part) for card in cards for part in card.split("/"))
    card_width = 11 if digits <= 3 else 2 + 3 * digits
    fitting = (n for n, room in _ROOM_MM.items() if size * (card_width + _GAP_MM) <= room)
    columns = next(fitting, 1)
    title = settings.title or _title(settings, puzzles)
    answered = enumerate(watched(puzzles, len(puzzles), progress), 1)
    template = files("make24.tui.render").joinpath("worksheet.html").read_text("utf-8")
    page = Template(template).substitute(
        title=escape(printable(title)),
        origin=escape(" · ".join(part for part in _origin(setup, hands) if part != title)),
        instructions=f"{rules_in_words(settings)} {_about_fractions(settings.rules, hands)}",
        columns=columns,
        key_columns=min(columns, 2),
        card_width=card_width,
        card_type=12 if digits > 2 else 16,
        puzzles="\n".join(_puzzle(place, puzzle, size) for place, puzzle in enumerate(puzzles, 1)),
        answers="\n".join(_answer(place, puzzle) for place, puzzle in answered),
    )
    # As ASCII, the page survives a shell that redirects it in some other encoding.
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _title(settings: Settings, puzzles: list[Puzzle]) -> str:
    """For hands that have no title of their own."""
    game, targets = settings.rules.base, {puzzle.target for puzzle in puzzles}
    if game.fixed_target is None:
        return game.title
    return f"Make {show_number(*targets) if len(targets) == 1 else 'the target'}"


def _origin(setup: Setup, hands: Sequence[Graded]) -> list[str]:
    """The level, and what else it takes to deal these hands again."""
    settings = setup.settings
    if setup.seed is None:
        met = {hand.grade.level for hand in hands if hand.grade.solutions}
        levels = [level for level in (STARTER, *LEVELS) if level in met]
        parts = [f"Level: {' to '.join(dict.fromkeys(levels[:1] + levels[-1:]))}"] if levels else []
    else:
        picks = [each for each in setup.options if each in ("cards", "large")]
        if settings.level == STARTER or (settings.large or 0) > settings.rules.hand_size:
            picks = [each for each in picks if each != "large"]  # these hands can't keep to it
        mode = "" if setup.mode is PRACTICE or settings.technique else setup.mode.labels.title
        parts = [mode, f"Level: {settings.level}", *map(settings.describe, picks)]
        parts += [settings.technique.replace("_", " "), f"seed {setup.seed}"]
    is_edition = settings.rules.base.name in EDITIONS
    return list(filter(None, [settings.rules.base.title if is_edition else "", *parts]))


def _about_fractions(rules: Rules, hands: Sequence[Graded]) -> str:
    if rules.least_step is not None or rules.has_fraction_cards or not rules.allows(DIVIDE):
        return ""
    if rules.is_plain and not any("fraction" in hand.grade.needs for hand in hands):
        return "No fractions are needed."
    return "Fractions are allowed on the way."


def _puzzle(place: int, puzzle: Puzzle, size: int) -> str:
    cards = "".join(f'<span class="card">{_maths(show_number(n))}</span>' for n in puzzle.numbers)
    lines = '<div class="line"></div>' * max(3, size - 1)  # One for each step.
    return (
        f'<li class="puzzle"><div class="task"><span>{place}.</span>'
        f"<span>Make <b>{show_number(puzzle.target)}</b></span></div>"
        f'<div class="cards">{cards}</div>{lines}</li>'
    )


def _answer(place: int, puzzle: Puzzle) -> str:
    """The solution that the hints and the explanation follow, and its steps."""
    way, answer, worked = core.taught_solution(puzzle.in_order), "<b>No solution</b>", []
    if way is not None:
        answer = f"{_maths(show_infix(to_infix(way)))} =&nbsp;{show_number(puzzle.target)}"
        lines = (f"{show_step(step)} = {show_number(step.value)}" for step in steps(way))
        worked = [in_decimals(line, puzzle.numbers) for line in lines]
    hand = _maths(", ".join(map(show_number, puzzle.numbers)))
    listed = "; ".join(f"<span>{_maths(step)}</span>" for step in worked)
    return (
        f'<li class="answer"><b>{place}.</b><div><span class="hand">{hand}</span>'
        f'<p>{answer}</p><p class="steps">{listed}</p></div></li>'
    )


def _maths(text: str) -> str:
    """With each fraction over its bar. The slash is kept, unseen, for whoever copies the text."""
    stacked = r'<span class="fraction"><span>\1</span><i>/</i><span>\2</span></span>'
    return _FRACTION.sub(stacked, escape(_BRACKETED.sub(r"\1", text)))
