"""Using up the cards that a solution leaves over, without turning it into another solution."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce

from make24.core.expression import Expression, Number, Step, combine, to_infix, value_of
from make24.core.solver.cancelling import totals
from make24.core.solver.forms import Form
from make24.core.solver.graph import OPERATORS, Graph
from make24.core.solver.sameness import CHAIN, core, flatten
from make24.core.solver.solution import BRACKET_COST, FRACTION_COST, STEP_COSTS, Solution, written


class Padding:
    """Nothing to add: no card is left over, or none need be used."""

    def __init__(self, cost: int) -> None:
        self.cost = cost

    def pad(self, form: Form, product: bool) -> tuple[str, str]:
        return form[1], form[2]


class AddZero(Padding):
    def __init__(self, cost: int, zero: Expression) -> None:
        super().__init__(cost + STEP_COSTS[0])
        self._terms = sorted(flatten(zero, "+-"), key=lambda term: term[1])
        texts = [("+-"[inverse], written(term)) for term, inverse in self._terms]
        self._infix = "".join(f" {sign} {term.infix}" for sign, term in texts)
        self._rpn = "".join(f" {term.rpn} {sign}" for sign, term in texts)
        run = tuple((*value_of(term).as_integer_ratio(), inverse) for term, inverse in self._terms)
        self._totals = set(totals(run, product=False)) - {(0, 1)}

    def pad(self, form: Form, product: bool) -> tuple[str, str]:
        _, infix, rpn, _, run = form
        padded = Solution(infix + self._infix, rpn + self._rpn)
        # The new terms could stand in for old ones only where both come to the same.
        if self._totals.isdisjoint(totals(run, product)[-1 if product else 0 :]):
            return padded
        bare = Solution(infix, rpn).expression
        if core(padded.expression).key == core(bare).key:
            return padded
        return written(self._beside_a_card(bare))

    def _beside_a_card(self, part: Expression, in_sum: bool = False) -> Expression:
        """In a chain of their own with one card, they can't stand in for anything simpler."""
        if isinstance(part, Step):
            return part._replace(left=self._beside_a_card(part.left, part.operator in "+-"))
        if not in_sum:
            return _chain("+-", [(part, False), *self._terms])
        sides = [[(t, False) for t, inverse in self._terms if inverse == side] for side in (0, 1)]
        added, taken = (_chain("+-", side) for side in sides)
        return _chain("*/", [(part, False), *flatten(added, "*/"), *flatten(taken, "*/", True)])


class TimesOne(Padding):
    def __init__(self, cost: int, one: Expression) -> None:
        bracketed = isinstance(one, Step)
        super().__init__(cost + STEP_COSTS[2] + BRACKET_COST * bracketed)
        self._infix = f"({to_infix(one)})" if bracketed else to_infix(one)
        self._rpn = written(one).rpn

    def pad(self, form: Form, product: bool) -> tuple[str, str]:
        """The 1 joins the last term, where it needs no brackets."""
        cost, infix, rpn, _, run = form
        last = totals(run, product)[-1] if product else run[-1][:2]
        # As a factor it could stand in for another way to write 1. As a divisor it never can.
        rival = last == (1, 1) and not (self._infix == "1" and infix[-4:] in (" + 1", " - 1"))
        sign = "/" if rival or cost >= FRACTION_COST else "*"
        end = len(rpn) if product or len(run) == 1 else -2
        return f"{infix} {sign} {self._infix}", f"{rpn[:end]} {self._rpn} {sign}{rpn[end:]}"


class TimesRest(Padding):
    """For a target of 0, which any card may multiply."""

    def __init__(self, rest: list[Number]) -> None:
        super().__init__(STEP_COSTS[2] * len(rest))
        self._rest = sorted(rest)

    def pad(self, form: Form, product: bool) -> tuple[str, str]:
        padded = Solution(*form[1:3]).expression if self._rest else None
        if padded is None:
            return form[1], form[2]
        for card in self._rest:
            # Multiplying by a 0 would make that the solution.
            padded = combine(
                "+" if card == 0 and isinstance(padded, Step) and padded.operator != "*" else "*",
                padded,
                card,
            )
        return written(padded)


def paddings(graph: Graph) -> Iterator[tuple[int, Padding]]:
    """The hits whose leftover cards can do nothing, each with the way to use those up."""
    for whole in graph.answers():
        yield whole, Padding(0)
        if graph.target == 0:
            hand = Counter(graph.cards(whole))
            for hit in graph.hits[:-1]:
                yield hit, TimesRest(list((hand - Counter(graph.cards(hit))).elements()))
            return
        rests: dict[int, int] = {}
        for operator, left, right in graph.steps.to(whole):
            for hit, rest in ((left, right), (right, left)):
                # Sums come first: where the rest can make either 0 or 1, it is added.
                if operator in (0, 2) and graph.ratios[hit] == graph.ratios[whole]:
                    rests.setdefault(hit, rest)
        simplest = _Simplest(graph)
        for hit, rest in rests.items():
            cost, expression = simplest.cost(rest)[0], simplest.expression(rest)
            yield hit, (TimesOne if value_of(expression) else AddZero)(cost, _tidy(expression))


class _Simplest:
    """The cheapest way to a node, idle steps and all."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._best: dict[int, tuple[int, int, int, int]] = {}

    def cost(self, node: int) -> tuple[int, int, int, int]:
        """The cost, and the last step."""
        if node not in self._best:
            steps = [self._through(*step) for step in self._graph.steps.to(node)]
            cost, *step = min(steps, default=(0, 2, node, node))
            cost += FRACTION_COST if steps and self._graph.ratios[node][1] > 1 else 0
            self._best[node] = cost, step[0], step[1], step[2]
        return self._best[node]

    def _through(self, operator: int, left: int, right: int) -> tuple[int, int, int, int]:
        first, second = self.cost(left), self.cost(right)
        brackets = (first[1] < 2) + (second[1] < 2) if operator > 1 else 0
        cost = first[0] + second[0] + STEP_COSTS[operator] + BRACKET_COST * brackets
        return cost, operator, left, right

    def expression(self, node: int) -> Expression:
        if self._graph.sizes[node] == 1:
            return self._graph.value(node)
        _, operator, left, right = self.cost(node)
        return combine(OPERATORS[operator], self.expression(left), self.expression(right))


def _chain(chain: str, members: Iterable[tuple[Expression, bool]]) -> Expression:
    (first, _), *rest = sorted(members, key=lambda member: member[1])
    return reduce(lambda left, member: combine(chain[member[1]], left, member[0]), rest, first)


def _tidy(expression: Expression) -> Expression:
    """The same chains with no bracket to spare."""
    if not isinstance(expression, Step):
        return expression
    chain = CHAIN[expression.operator]
    return _chain(chain, [(_tidy(part), inverse) for part, inverse in flatten(expression, chain)])
