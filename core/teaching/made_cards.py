"""Going on from the cards as they lie, some of which the player has made."""

from make24.core.checker import Table
from make24.core.expression import Expression, Step, combine, leaves, tidied, value_of
from make24.core.rules import Rules
from make24.core.teaching.extras import extra_steps


def parts_on(table: Table, rules: Rules) -> list[Expression]:
    """Each card with how it was made. Where a leading minus turns any card, none is negative."""
    return [tidied(card.rpn, rules) for card in table.cards]


def with_merged(way: Expression, merged: Expression) -> Expression | None:
    """The way with a merged card in place of the part that makes it, if it has such a part."""
    if not isinstance(way, Step):
        return None
    if _is_made_alike(way, merged):
        return way.value
    if (left := with_merged(way.left, merged)) is not None:
        return combine(way.operator, left, way.right)
    right = with_merged(way.right, merged)
    return None if right is None else combine(way.operator, way.left, right)


def _is_made_alike(part: Step, merged: Expression) -> bool:
    """How an extra operator went into a card decides what may still be done with it."""
    if extra_steps(part) or extra_steps(merged):
        return part == merged
    return part.value == value_of(merged) and sorted(leaves(part)) == sorted(leaves(merged))
