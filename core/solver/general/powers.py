"""By goal, the powers that make it. A search asks for the same goals of many different groups."""

from typing import TypeAlias

from make24.core.arithmetic import Ratio
from make24.core.solver.general.ratios import MINUS_ONE, ONE, ZERO, as_powers, as_powers_to
from make24.core.solver.general.tables import Tables

Power: TypeAlias = tuple[Ratio, Ratio, bool]
"""A base, an exponent, and whether a leading minus stands before that."""


class PowersMaking(dict[Ratio, list[Power]]):
    """Without those whose base or exponent no card has and no step may make."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._cards = {card.value.as_integer_ratio() for card in tables.hand.cards}

    def __missing__(self, goal: Ratio) -> list[Power]:
        found = []
        for base, (top, low) in self._pairs(goal):
            for negates in (False, True) if top < 0 and self._tables.may_negate else (False,):
                exponent = (-top if negates else top), low
                if self._may_have(base) and self._may_have(exponent):
                    found.append((base, exponent, negates))
        self[goal] = found
        return found

    def _pairs(self, goal: Ratio) -> list[tuple[Ratio, Ratio]]:
        if allowed := self._tables.rules.exponents:
            return as_powers_to(goal, allowed)
        return [] if goal in (ZERO, ONE, MINUS_ONE) else as_powers(goal)

    def _may_have(self, value: Ratio) -> bool:
        return self._tables.is_legal(value) or value in self._cards
