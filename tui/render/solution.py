"""A solution in colour: as infix, as steps, and as RPN with its stack."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from rich.style import Style
from rich.text import Text

from make24.core.cards import in_decimals, like_the_cards
from make24.core.expression import (
    Expression,
    leaves,
    show_infix,
    show_number,
    show_step,
    steps,
    to_rpn,
)
from make24.core.operators import OPERATORS, Number
from make24.tui.render.numerals import large
from make24.tui.render.palette import (
    ACCENT,
    KEY,
    MUTED,
    PLAIN,
    PRIMARY,
    STRONG,
)
from make24.tui.render.text import stacked

_STYLES = {r"[+×÷^√∛²³!]|−(?!\d)": ACCENT, r"[()=]": MUTED, r"\d+/\d+": PRIMARY}


def coloured(shown: str) -> Text:
    text = Text(shown)
    for pattern, style in _STYLES.items():
        text.highlight_regex(pattern, style)
    return text


def large_infix(ascii_infix: str, width: int, scale: int = 1) -> Text:
    """In large numerals, if they fit: at this scale, or else at a smaller one."""
    return large(infix(ascii_infix), _style_of, width, scale)


def _style_of(char: str) -> Style:
    return next((style for each, style in _STYLES.items() if re.match(each, char)), PLAIN)


def infix(ascii_infix: str) -> Text:
    return coloured(show_infix(ascii_infix))


def worked_steps(expression: Expression) -> Text:
    cards = leaves(expression)
    sides = ((f"{show_step(step)} =", show_number(step.value)) for step in steps(expression))
    rows = [[coloured(in_decimals(side, cards)) for side in row] for row in sides]
    return _aligned(rows, gap=1) or Text("It is on the table.", MUTED)


def rpn_with_stack(expression: Expression) -> Text:
    """The tokens in a row, and under each the stack that it leaves, top first."""
    stack: list[Number] = []
    columns, cards = [], leaves(expression)
    made = (like_the_cards(step.value, cards) for step in steps(expression))
    for token in to_rpn(expression):
        if isinstance(token, str):
            stack[-OPERATORS[token].arity :] = [next(made)]
            head = Text(OPERATORS[token].sign or token, KEY)
        else:
            stack.append(token)
            head = Text(show_number(token), STRONG)
        under = (Text(show_number(value), MUTED) for value in stack[-2::-1])
        columns.append([head, Text(show_number(stack[-1]), PRIMARY), *under])
    rows = zip_longest(*columns, fillvalue=Text())
    return _aligned(list(rows), gap=2 if len(columns) < 10 else 1)


def _aligned(rows: Sequence[Sequence[Text]], gap: int) -> Text:
    """Right-aligned columns. A Rich table would cut a number short where room is tight."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    padded = (
        [
            Text.assemble(" " * (width - len(cell)), cell)
            for cell, width in zip(row, widths, strict=True)
        ]
        for row in rows
    )
    return stacked(Text(" " * gap).join(row) for row in padded)
