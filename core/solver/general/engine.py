"""The general engine's answers to the solver's questions."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from make24.core.arithmetic import Number, distance, divide
from make24.core.errors import InputError
from make24.core.expression import Expression, Rpn, steps
from make24.core.progress import OnProgress
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules
from make24.core.solver.general.forms import step_of
from make24.core.solver.general.hand import Card
from make24.core.solver.general.listing import entries
from make24.core.solver.general.search import Node, Search, Way
from make24.core.solver.listing.sameness import canonical
from make24.core.solver.listing.solution import Solution, write_out


def search_of(cards: Iterable[Expression], rules: Rules) -> Search:
    return _search(tuple(sorted(map(Card.of, cards))), rules)


_search = lru_cache(maxsize=2)(Search)


def solve(puzzle: Puzzle, limit: int | None, progress: OnProgress) -> list[Solution]:
    listed = entries(search_of(puzzle.numbers, puzzle.rules), puzzle.target, progress)
    solutions = [entry.solution for entry in islice(listed, limit)]
    progress(1.0)
    return solutions


def position(rpn: Rpn, puzzle: Puzzle) -> int:
    key = canonical(rpn)
    for place, entry in enumerate(entries(search_of(puzzle.numbers, puzzle.rules), puzzle.target)):
        if entry.key == key:
            return place
    raise InputError(f"that is no solution of {puzzle}")


def simplest(search: Search, goal: Number) -> Solution | None:
    return next((entry.solution for entry in entries(search, goal)), None)


def reaches(search: Search, goal: Number) -> bool:
    return any(search.answers(goal.as_integer_ratio()))


def every(puzzle: Puzzle) -> Iterator[Solution]:
    search = Search(map(Card.of, puzzle.numbers), puzzle.rules, exhaustive=True)

    @lru_cache(maxsize=100_000)
    def ways(node: Node) -> list[Way]:
        found = list(search.ways(node))
        commuting = (way for way in found if way.operator.is_basic and not way.operator.is_inverse)
        found += [Way(way.operator, way.right, way.left) for way in commuting if way.right]
        return list(dict.fromkeys(found))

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


def nearest_value(search: Search, target: int) -> Number:
    if reaches(search, target):
        return target
    values = {divide(*value) for group in search.usable for value in search.tables[group]}
    by_distance = sorted(values, key=lambda value: (distance(value, target), value))
    return next(value for value in by_distance if reaches(search, value))


def targets(search: Search, within: range, progress: OnProgress) -> list[int]:
    if len(within) > 1000:
        made = {top for group in search.usable for top, low in search.tables[group] if low == 1}
        found = sorted(filter(within.__contains__, made))
        return [t for t in found if reaches(search, t)] if search.rules.exponents else found
    return sorted(target for target in within if reaches(search, target))
