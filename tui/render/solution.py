"""A solution in colour: as infix, as steps, and as RPN with its stack."""

from itertools import zip_longest

from rich.text import Text

from make24.core.coach.techniques import TECHNIQUES, techniques_of
from make24.core.expression import (
    OPERATIONS,
    SIGNS,
    Expression,
    Number,
    show_infix,
    show_number,
    show_step,
    steps,
    to_rpn,
)
from make24.tui.render.roles import columns, stacked


def coloured(shown: str) -> Text:
    text = Text(shown)
    text.highlight_regex(r"[+−×÷]", "accent")
    text.highlight_regex(r"[()=]", "muted")
    text.highlight_regex(r"\d+/\d+", "primary")
    return text


def infix(ascii_infix: str) -> Text:
    return coloured(show_infix(ascii_infix))


def technique_names(expression: Expression) -> str:
    return ", ".join(TECHNIQUES[key].name for key in techniques_of(expression))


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
            stack[-2:] = [OPERATIONS[token](stack[-2], stack[-1])]
            head = Text(SIGNS[token], "key")
        else:
            stack.append(token)
            head = Text(show_number(token), "strong")
        under = (Text(show_number(value), "muted") for value in stack[-2::-1])
        table.append([head, Text(show_number(stack[-1]), "primary"), *under])
    labels = [Text("token", "muted"), Text("stack", "muted")]
    rows = zip_longest(labels, *table, fillvalue=Text())
    return stacked(columns(rows, "<" + ">" * len(table), gap=2 if len(table) < 10 else 1))
