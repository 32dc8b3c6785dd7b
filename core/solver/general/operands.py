"""By goal, the operands from which an extra operator makes it. A search asks for the same goals
many times over, of different groups."""

from typing import TypeAlias

from make24.core.arithmetic import Ratio
from make24.core.operators import POWER, Operator
from make24.core.solver.general.ratios import (
    MINUS_ONE,
    ONE,
    ZERO,
    as_powers,
    as_powers_to,
    unary_operands,
)
from make24.core.solver.general.tables import Tables

Power: TypeAlias = tuple[Ratio, Ratio, bool]
"""A base, an exponent, and whether a leading minus stands before that."""


class UnaryMaking(dict[Ratio, list[tuple[Operator, Ratio]]]):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def __missing__(self, goal: Ratio) -> list[tuple[Operator, Ratio]]:
        operators = self._tables.unary if self._tables.is_legal(goal) else ()
        self[goal] = [(each, value) for each in operators for value in unary_operands(each, goal)]
        return self[goal]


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
        rules = self._tables.rules
        if rules.exponents:
            return as_powers_to(goal, rules.exponents)
        return as_powers(goal) if rules.allows(POWER) and goal not in (ZERO, ONE, MINUS_ONE) else []

    def _may_have(self, value: Ratio) -> bool:
        return self._tables.is_legal(value) or value in self._cards
