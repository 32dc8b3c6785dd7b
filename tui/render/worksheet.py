"""A worksheet to print: one HTML page of puzzles, then the answer key on a page of its own."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from make24.core.errors import printable
from make24.core.expression import show_infix
from make24.core.puzzle import Puzzle, spell
from make24.core.rules import Rules

_ROOM_MM = {3: 51, 2: 82, 1: 174}
"""The width inside a puzzle's frame on A4, by the count of columns."""
_GAP_MM = 1.6


def worksheet(hands: Sequence[tuple[Puzzle, str]], title: str, fractions: bool = True) -> str:
    """A self-contained page. Each puzzle comes with one solution, as ASCII infix.

    `fractions` says whether any of them needs a fraction on the way.
    """
    puzzles = [puzzle for puzzle, _ in hands]
    size = max((len(puzzle.numbers) for puzzle in puzzles), default=0)
    digits = max((len(str(max(puzzle.numbers))) for puzzle in puzzles), default=0)
    card_width = 14 if digits > 3 else 11
    columns = next(n for n, room in _ROOM_MM.items() if size * (card_width + _GAP_MM) <= room)
    template = files("make24.tui.render").joinpath("worksheet.html").read_text("utf-8")
    page = Template(template).substitute(
        title=escape(printable(title)),
        instructions=" ".join(
            dict.fromkeys(_instructions(each.rules, fractions) for each in puzzles)
        ),
        columns=columns,
        key_columns=min(columns, 2),
        card_width=card_width,
        card_type=12 if digits > 2 else 16,
        puzzles="\n".join(_puzzle(place, puzzle, size) for place, puzzle in enumerate(puzzles, 1)),
        answers="\n".join(_answer(place, *hand) for place, hand in enumerate(hands, 1)),
    )
    # As ASCII, the page survives a shell that redirects it in some other encoding.
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _instructions(rules: Rules, fractions: bool) -> str:
    use = "Use every number once" if rules.use_all else "Use each number at most once"
    if rules.least_step is None:
        steps = "Fractions are allowed on the way." if fractions else "No fractions are needed."
    else:
        steps = f"Keep steps whole and {rules.least_step} or more."
    return f"{use}, with + − × ÷ and brackets. {steps}"


def _puzzle(place: int, puzzle: Puzzle, size: int) -> str:
    cards = "".join(f'<span class="card">{number}</span>' for number in puzzle.numbers)
    lines = '<div class="line"></div>' * max(3, size - 1)  # One for each step.
    return (
        f'<li class="puzzle"><div class="task"><span>{place}.</span>'
        f"<span>Make <b>{puzzle.target}</b></span></div>"
        f'<div class="cards">{cards}</div>{lines}</li>'
    )


def _answer(place: int, puzzle: Puzzle, infix: str) -> str:
    return (
        f'<li class="answer"><b>{place}.</b><div>{escape(show_infix(infix))}'
        f" =&nbsp;{puzzle.target}"
        f'<span class="hand">{spell(puzzle.numbers)}</span></div></li>'
    )
