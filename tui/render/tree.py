"""An expression drawn as a tree, with each step's value above its operator."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text

from make24.core.cards import like_the_cards
from make24.core.expression import Expression, Step, leaves, show_number, value_of
from make24.core.operators import Number
from make24.tui.render.palette import (
    MUTED,
)
from make24.tui.render.solution import coloured


class _Picture(NamedTuple):
    lines: list[str]
    """All of one width."""
    root: int
    """The column of the top value's middle."""


def tree(expression: Expression) -> Text:
    lines = _draw(expression, leaves(expression)).lines
    text = coloured("\n".join(lines[1:] or lines))  # the top value is just the target
    text.highlight_regex(r"[╭─╮]+", MUTED)
    return text


def _draw(expression: Expression, cards: Sequence[Number]) -> _Picture:
    label = show_number(like_the_cards(value_of(expression), cards))
    if not isinstance(expression, Step):
        return _Picture([label], (len(label) - 1) // 2)
    sign = expression.operation.sign or "&"
    if expression.operation.arity == 1:
        return _over(label, sign, _draw(expression.left, cards))
    left, right = _draw(expression.left, cards), _draw(expression.right, cards)
    shift = max(_clearance(left, right), left.root + 6 - right.root)
    start, end = left.root, shift + right.root
    root = (start + end) // 2
    fork = f"╭{'─' * (root - start - 2)} {sign} {'─' * (end - root - 2)}╮"
    below = [
        upper.rstrip().ljust(shift + _indent(lower)) + lower.lstrip()
        for upper, lower in zip_longest(left.lines, right.lines, fillvalue="")
    ]
    return _topped(label, [" " * start + fork, *below], root)


def _over(label: str, sign: str, operand: _Picture) -> _Picture:
    """A unary operator stands straight above its operand."""
    shift = max(0, (len(label) - 1) // 2 - operand.root)
    lines = [" " * operand.root + sign, *operand.lines]
    return _topped(label, [" " * shift + line for line in lines], operand.root + shift)


def _topped(label: str, below: list[str], root: int) -> _Picture:
    lines = [" " * (root - (len(label) - 1) // 2) + label, *below]
    width = max(len(line.rstrip()) for line in lines)
    return _Picture([line.rstrip().ljust(width) for line in lines], root)


def _clearance(left: _Picture, right: _Picture) -> int:
    """How far over the right branch must stand for no line of it to touch the left."""
    rows = zip(left.lines, right.lines, strict=False)
    return max(0, *(len(upper.rstrip()) + 2 - _indent(lower) for upper, lower in rows))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
