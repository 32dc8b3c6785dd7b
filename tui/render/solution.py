"""A solution in colour: as infix, as steps, and as RPN with its stack."""

import re
from itertools import zip_longest

from rich.text import Text

from make24.core.coach.techniques import TECHNIQUES, techniques_of
from make24.core.expression import Expression, show_infix, show_number, show_step, steps, to_rpn
from make24.core.operators import OPERATORS, Number
from make24.tui.render.numerals import numerals
from make24.tui.render.roles import columns, stacked

_ROLES = {r"[+−×÷]": "accent", r"[()=]": "muted", r"\d+/\d+": "primary"}


def coloured(shown: str) -> Text:
    text = Text(shown)
    for pattern, role in _ROLES.items():
        text.highlight_regex(pattern, role)
    return text


def large_infix(ascii_infix: str, width: int) -> Text:
    """In large numerals, if they fit."""
    shown = show_infix(ascii_infix)
    if len(numerals(shown, 1)[0]) > width:
        return coloured(shown)
    roles = [next((_ROLES[each] for each in _ROLES if re.match(each, c)), "") for c in shown]
    rows = zip(*(numerals(char, 1) for char in shown), strict=True)
    return stacked(Text(" ").join(map(Text, row, roles)) for row in rows)


def infix(ascii_infix: str) -> Text:
    return coloured(show_infix(ascii_infix))


def technique_names(expression: Expression) -> str:
    """The most telling one, and the next if both make a short line."""
    names = [TECHNIQUES[key].name for key in techniques_of(expression)][:2]
    return ", ".join(names if sum(map(len, names)) <= 38 else names[:1])


def worked_steps(expression: Expression) -> Text:
    rows = (
        (coloured(show_step(step)), coloured(f"= {show_number(step.value)}"))
        for step in steps(expression)
    )
    return stacked(columns(rows, "><", gap=1)) or Text("It is on the table.", "muted")


def rpn_with_stack(expression: Expression) -> Text:
    """The tokens in a row, and under each the stack that it leaves, top first."""
    stack: list[Number] = []
    table = []
    for token in to_rpn(expression):
        if isinstance(token, str):
            stack[-2:] = [OPERATORS[token].apply(stack[-2], stack[-1])]
            head = Text(OPERATORS[token].sign, "key")
        else:
            stack.append(token)
            head = Text(show_number(token), "strong")
        under = (Text(show_number(value), "muted") for value in stack[-2::-1])
        table.append([head, Text(show_number(stack[-1]), "primary"), *under])
    rows = zip_longest(*table, fillvalue=Text())
    return stacked(columns(rows, ">" * len(table), gap=2 if len(table) < 10 else 1))
