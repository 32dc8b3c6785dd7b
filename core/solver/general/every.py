"""Every expression that makes the target, in each order and bracketing."""

from collections.abc import Iterator
from functools import lru_cache

from make24.core.arithmetic import divide
from make24.core.expression import Expression, steps
from make24.core.puzzle import Puzzle
from make24.core.solver.general.forms import step_of
from make24.core.solver.general.hand import Card
from make24.core.solver.general.search import Node, Search, Way
from make24.core.solver.listing.solution import Solution, write_out


def every_expression(puzzle: Puzzle) -> Iterator[Solution]:
    search = Search(map(Card.of, puzzle.numbers), puzzle.rules, exhaustive=True)

    @lru_cache(maxsize=10_000)
    def ways(node: Node) -> list[Way]:
        found = list(search.ways(node))
        return list(dict.fromkeys(found + [way.commuted() for way in found]))

    def expressions(node: Node) -> Iterator[Expression]:
        if leaf := search.leaf(node):
            yield leaf.expression
        value = divide(*node[1])
        for way in ways(node):
            for left in expressions(way.left):
                for right in expressions(way.right) if way.right else [None]:
                    yield step_of(way, left, right, value)

    for node in search.answers(puzzle.target.as_integer_ratio()):
        for each in expressions(node):
            if not puzzle.rules.exponents or any(step.operation.is_power for step in steps(each)):
                yield write_out(each)
