"""The graph of a hand of up to four cards, found without arrays.

The plan is that of `meeting.py`: pairs of cards work forwards, and the target is carried back to
them. So few values are worked out in less time than NumPy takes to set up its calls.
"""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

import numpy as np

from make24.core.arithmetic import Ratio
from make24.core.operators import DIVIDE, MULTIPLY, Number, Operator
from make24.core.rules import Rules
from make24.core.solver.general.ratios import ONE, ZERO, partners, reduced, with_a_partner
from make24.core.solver.search.graph import IDLE, KINDS, STEP_OPERATORS, Graph, Steps
from make24.core.solver.search.groups import Groups, groups_of

SMALL_HAND = 4

Node: TypeAlias = tuple[int, Ratio]
"""A group and a value."""
Step: TypeAlias = tuple[Operator, Node, Node]
Ways: TypeAlias = list[tuple[Operator, bool]]
"""Operators, each with whether the known value stands on its left."""


@lru_cache(maxsize=128)
def _wanted(goal: Ratio, known: Ratio, least_step: int | None) -> dict[Ratio, Ways]:
    """The legal values that make the goal with a known one."""
    ways = partners(goal, known)
    if goal == ZERO != known:
        ways += (MULTIPLY, False, *ZERO), (DIVIDE, False, *ZERO)
    wanted: dict[Ratio, Ways] = {}
    for operator, known_is_left, top, low in ways:
        is_legal = least_step is None or (top % low == 0 and top >= least_step * low)
        if top >= 0 and is_legal:
            wanted.setdefault(reduced(top, low), []).append((operator, known_is_left))
    return wanted


@cache
def _sides(groups: Groups) -> list[list[tuple[int, int]]]:
    """For each group, its splits into a known side and the rest.

    Of two cards the higher is the known one, since multiplying by 0 can't be undone.
    """
    sides: list[list[tuple[int, int]]] = [[] for _ in groups.copies]
    for size in range(2, SMALL_HAND + 1):
        for whole, small, large in np.transpose(groups.splits(size)).tolist():
            sides[whole].append((large, small) if size == 2 else (small, large))
    return sides


class _Search:
    def __init__(self, cards: list[Number], groups: Groups, least_step: int | None) -> None:
        self._least_step, self._sides = least_step, _sides(groups)
        ratios = {group: card.as_integer_ratio() for group, card in enumerate(cards, 1)}
        # As in `meeting.py`, the first groups are the cards. Only cards and pairs have tables.
        self._values: dict[int, Collection[Ratio]] = {g: [ratio] for g, ratio in ratios.items()}
        for group, sides in enumerate(self._sides):
            if sum(groups.copies[group]) == 2:
                # Each operation undoes another, so a pair makes what one card wants of the other.
                ((high, low),) = sides
                self._values[group] = _wanted(ratios[low], ratios[high], least_step)
        self._floats = {g: {top / low for top, low in made} for g, made in self._values.items()}
        self.steps: dict[Node, list[Step]] = {card: [] for card in ratios.items()}
        """For each node that is found to be made, its last steps."""

    def made_among(self, group: int, goals: Collection[Ratio]) -> list[Ratio]:
        """Those of the goals that the group makes."""
        values = self._values.get(group, goals)
        new = [goal for goal in goals if goal in values and (group, goal) not in self.steps]
        for side, rest in self._sides[group] if new else ():
            floats = self._floats.get(rest)
            for known in self._values[side]:
                for goal in with_a_partner(known, new, floats) if floats else new:
                    self._carry_back((group, goal), (side, known), rest)
        return [goal for goal in goals if (group, goal) in self.steps]

    def _carry_back(self, node: Node, known: Node, rest: int) -> None:
        wanted = _wanted(node[1], known[1], self._least_step)
        for value in self.made_among(rest, wanted):
            if known in self.steps or self.made_among(known[0], [known[1]]):
                for operator, known_is_left in wanted[value]:
                    left, right = (
                        (known, (rest, value)) if known_is_left else ((rest, value), known)
                    )
                    self.steps.setdefault(node, []).append((operator, left, right))


def small_graph(cards: Sequence[Number], target: Number, rules: Rules) -> Graph:
    distinct, groups = groups_of(cards)
    search, goal = _Search(distinct, groups, rules.least_step), target.as_integer_ratio()
    sizes = groups.sizes.tolist()
    # A group that makes 0 solves a target of 0, since the other cards can multiply it.
    for group in range(groups.whole_hand if rules.use_all and target else 1, len(sizes)):
        if target >= (rules.least_step or 0):
            search.made_among(group, [goal])
    nodes = sorted(search.steps, key=lambda node: (sizes[node[0]], node[1][0] / node[1][1], node))
    ratios = [ratio for _, ratio in nodes]
    return Graph(
        rules,
        target,
        hand_size=len(cards),
        sizes=[sizes[group] for group, _ in nodes],
        ratios=ratios,
        hits=[node for node, ratio in enumerate(ratios) if ratio == goal],
        steps=_numbered(search.steps, nodes),
        cards=lambda node: groups.cards(nodes[node][0], distinct),
    )


def _numbered(steps: dict[Node, list[Step]], nodes: list[Node]) -> Steps:
    """In + and ×, the higher node goes on the left."""
    number, rows = {node: n for n, node in enumerate(nodes)}, set()
    for result, last_steps in steps.items():
        for operator, first, second in last_steps:
            left, right = number[first], number[second]
            if not operator.is_inverse and left < right:
                left, right = right, left
            idle = {ZERO} if operator.is_sum else {ZERO, ONE}
            is_idle = second[1] in idle or first[1] in ({ZERO} if operator.is_inverse else idle)
            slot = KINDS * number[result] + (IDLE if is_idle else operator.precedence)
            rows.add((slot, STEP_OPERATORS.index(operator), left, right))
    table = np.array(sorted(rows), int).reshape(-1, 4)
    return Steps(table[:, 0], table[:, 1:])
