"""A plan is one idea in a search: take something that you can see, and ask what is left to make."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from make24.core.chains import CHAIN_OPERATORS, Member
from make24.core.expression import Expression, Step, combine, leaves, steps, value_of
from make24.core.operators import Number, Operator
from make24.core.rules import Rules
from make24.core.teaching.chains import is_allowed, joined, members_of
from make24.core.teaching.effort import easiest_order

Cards = tuple[Number, ...]

_MOST_KNOWN = 3  # members


class Plan(NamedTuple):
    """The target is `known`, joined by the operator to whatever makes `goal`."""

    target: Number
    known: Expression
    """A card, or a step or two that a person sees at once. Of a unary operator, its own operand."""
    operator: Operator
    goal: Number
    known_first: bool = True
    """Which side of the operator it stands on."""
    rest: Expression | None = None
    """What makes the goal. None in a plan that has yet to be tried."""

    @property
    def cards(self) -> list[Number]:
        """Those that the known part takes."""
        return leaves(self.known) if self.operator.arity == 2 else []

    def carried_out(self, rest: Expression) -> Step:
        sides = (self.known, rest) if self.known_first else (rest, self.known)
        return combine(self.operator.symbol, *sides)


def plans_in(solution: Step, rules: Rules) -> Iterator[Plan]:
    """Every way to part a solution's last chain in two, each part in turn being the known one."""
    chain, precedence = members_of(solution), solution.operation.precedence
    for count in range(1, min(len(chain), _MOST_KNOWN + 1)):
        for places in combinations(range(len(chain)), count):
            known = _group([chain[at] for at in places], precedence, rules)
            others = [member for at, member in enumerate(chain) if at not in places]
            rest = _group(others, precedence, rules)
            if known and rest and (plan := _plan(solution, known, rest, rules)):
                yield plan
    # The last step as it stands always serves.
    operator, left, right = solution.operation, solution.left, solution.right
    if operator.arity == 2:
        yield Plan(solution.value, left, operator, value_of(right), rest=right)
    if not rules.has_free_minus or not operator.is_basic:  # its chain may allow no other order
        yield Plan(solution.value, right, operator, value_of(left), known_first=False, rest=left)


def _plan(solution: Step, known: Member, rest: Member, rules: Rules) -> Plan | None:
    """None if the two can't be joined, or not without a new fraction or a forbidden step."""
    precedence = solution.operation.precedence
    whole = joined([rest, known] if known.inverse else [known, rest], precedence)
    if whole is None or not is_allowed(whole, rules) or _fractions(whole) > _fractions(solution):
        return None
    operator = CHAIN_OPERATORS[precedence][known.inverse or rest.inverse]
    return Plan(
        solution.value,
        known.expression,
        operator,
        value_of(rest.expression),
        not known.inverse,
        rest.expression,
    )


def uses_up(plan: Plan) -> bool:
    """Whether the target is made already, and the rest need only make 0 or 1."""
    is_identity = plan.operator.is_basic and plan.goal == plan.operator.identity
    return is_identity and plan.known_first and plan.target != 0


def is_idle(plan: Plan) -> bool:
    """Whether the known part is a 0 or a 1 that changes nothing."""
    can_drop = plan.operator.is_basic and not (plan.operator.is_inverse and plan.known_first)
    return value_of(plan.known) == plan.operator.identity and can_drop


def without(cards: Cards, used: Iterable[Number]) -> Cards:
    """In rising order. Of 0.5 and 1/2, the one that was not used is left."""
    left = sorted(cards)
    for card in used:
        if alike := [place for place, each in enumerate(left) if each == card]:
            del left[next((at for at in alike if type(left[at]) is type(card)), alike[0])]
    return tuple(left)


def size(expression: Expression | None) -> int:
    """How many cards it uses."""
    return 0 if expression is None else len(leaves(expression))


def _group(chain: list[Member], precedence: int, rules: Rules) -> Member | None:
    """Some members as one, turned over if that makes it whole and not negative."""
    groups = []
    for turned in (False, True):
        turn = [Member(part, inverse != turned) for part, inverse in chain]
        turn.sort(key=lambda member: (member.inverse, -value_of(member.expression)))
        part = joined(turn, precedence)
        if part is not None and is_allowed(part, rules):
            direct = CHAIN_OPERATORS[precedence][0]
            idle = value_of(part) == direct.identity  # then × serves as well as ÷
            inverse = turned and not (idle and rules.allows(direct))
            groups.append(Member(easiest_order(part, rules) if chain[2:] else part, inverse))
    return min(
        groups,
        key=lambda group: (_fractions(group.expression), negatives(group.expression)),
        default=None,
    )


def negatives(expression: Expression) -> int:
    return sum(step.value < 0 for step in steps(expression))


def _fractions(expression: Expression) -> int:
    return sum(step.value.denominator != 1 for step in steps(expression))
