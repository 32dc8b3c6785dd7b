"""Going on from the cards as they lie, some of which the player has made."""

from collections.abc import Iterable

from make24.core.chains import CHAIN_OPERATORS
from make24.core.checker import Table
from make24.core.expression import Expression, Step, apply_unary, combine, leaves, tidied
from make24.core.operators import NEGATE, NEGATIVE, SUM, Number
from make24.core.rules import Rules
from make24.core.teaching.extras import extra_steps


def parts_on(table: Table, rules: Rules) -> list[Expression]:
    """Each card with how it was made. Where a leading minus turns any card, none is negative."""
    return [tidied(card.rpn, rules) for card in table.cards]


def with_merged(way: Expression, parts: list[Expression]) -> Expression | None:
    """The way with each made card in place of the part that makes it, if it has such parts."""
    made = [part for part in parts if isinstance(part, Step)]

    def merged(part: Expression) -> Expression:
        if not isinstance(part, Step):
            return part
        if twin := next((card for card in made if _is_made_alike(part, card)), None):
            made.remove(twin)
            return part.value
        return part._replace(left=merged(part.left), right=merged(part.right))

    shortened = merged(way)
    return None if made else shortened


def _is_made_alike(part: Step, merged: Step) -> bool:
    """How an extra operator went into a card decides what may still be done with it."""
    if extra_steps(part) or extra_steps(merged):
        return part == merged
    return part.value == merged.value and sorted(leaves(part)) == sorted(leaves(merged))


def with_signs(part: Expression, cards: Iterable[Number]) -> Expression:
    """The part as it can be typed with these cards. Where only a −6 is left, its 6 is −(−6)."""
    unused = list(cards)

    def typed(part: Expression) -> Expression:
        if isinstance(part, Step):
            return _with_operands(part, [typed(each) for each in part.operands])
        card = unused.pop(unused.index(part if part in unused else -part))
        return part if card == part else apply_unary(NEGATE, card)

    return typed(part)


def _with_operands(step: Step, operands: list[Expression]) -> Step:
    """To add −(−6) is to take away −6."""
    left, right = (*operands, step.right)[:2]
    if step.operation.is_sum and isinstance(right, Step) and right.operation is NEGATIVE:
        return combine(CHAIN_OPERATORS[SUM][not step.operation.is_inverse].symbol, left, right.left)
    return step._replace(left=left, right=right)
