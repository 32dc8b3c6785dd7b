"""When two solutions are the same. The rules are set out in docs/solver.md."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from make24.core.chains import CHAIN_OPERATORS, flatten
from make24.core.expression import (
    Expression,
    Rpn,
    Step,
    as_written,
    from_rpn,
    to_infix,
    to_rpn,
    value_of,
)
from make24.core.operators import (
    CUBE,
    EXPONENT,
    FACTORIAL,
    JOIN,
    NEGATE,
    NEGATIVE,
    POWER,
    PRODUCT,
    SQUARE,
    SUM,
    Number,
    distance,
    divide,
)

_UNARY_POWERS = {str(each.built_in): each for each in (SQUARE, CUBE)}


class Core(NamedTuple):
    """What the rules leave of an expression: a card, a power or a chain with nothing idle in it."""

    size: int
    key: str
    """Two expressions are the same solution just when their cores have the same key."""
    value: Number
    """Without its sign."""
    cards: tuple[Number, ...]
    kind: int = 0
    members: tuple["CoreMember", ...] = ()
    """Those that are not part of `one`. A power, a root or a factorial has just its base."""
    one: tuple["CoreMember", ...] = ()
    """The members that only write a 1, and so are known by their cards alone (rule 4)."""


class CoreMember(NamedTuple):
    core: Core
    inverse: bool


def canonical(answer: Rpn | Step | Number) -> str:
    """A key that two right answers to a puzzle share just when they are the same solution."""
    rpn = answer if isinstance(answer, tuple) and not isinstance(answer, Step) else to_rpn(answer)
    # A leading minus is turned away, but a negative card is not the same card as its opposite.
    return core_of(from_rpn(rpn) if NEGATE in rpn else as_written(rpn)).key


def core_of(expression: Expression) -> Core:
    """Apply the rules to an expression with no leading minus, unless on an exponent."""
    if not isinstance(expression, Step) or expression.operation is JOIN:
        card = +value_of(expression)  # The plus makes 0.5 into 1/2.
        return Core(1, to_infix(card), distance(card), (card,))
    operator = expression.operation
    if operator is NEGATIVE:
        return core_of(expression.left)
    if not operator.is_basic:
        return power_core(expression, core_of(expression.left), core_of(expression.right))
    kind = operator.precedence
    members = [
        CoreMember(core_of(each), inverse != (kind == SUM and value_of(each) < 0))
        for each, inverse in flatten(expression, kind)
    ]
    return chain_core(kind, members, expression.value)


def chain_core(kind: int, members: Sequence[CoreMember], value: Number) -> Core:
    """The core of a sum or a product, from its members' cores. A negative term is inverse."""
    zeros = [core for core, _ in members if core.value == 0]
    if zeros and (kind == PRODUCT or len(zeros) == len(members)):
        return min(zeros)
    if value < 0:
        value, members = -value, _inverted(members) if kind == SUM else members
    members = _sorted(_flattened_again(members, kind), value)
    subsets = _subsets_worth(value, members, kind)
    if not subsets:  # Negative exponents have made every factor a divisor.
        subsets = [*map(_inverted, _subsets_worth(divide(1, value), _inverted(members), kind))]
    kept = min(subsets, key=_fewest_cards)
    if len(kept) == 1 and not kept[0].inverse:
        return kept[0].core
    return _chain(_sorted(kept, value), kind, value)


def power_core(step: Step, base: Core, exponent: Core) -> Core:
    """The core of a power, a root or a factorial, from those of its operands."""
    operator, value = step.operation, distance(step.value)
    if value_of(step.right) < 0 and value != 1:  # a × b^−c is a ÷ b^c.
        positive = step._replace(right=exponent.value, value=divide(1, value))
        return chain_core(PRODUCT, [CoreMember(power_core(positive, base, exponent), True)], value)
    inner = base
    while inner.value != value and inner.kind == EXPONENT:
        inner = inner.members[0].core
    if inner.value == value:  # It changes nothing, or undoes what is under it.
        return inner
    if value == 1:  # 0! and x^0 are ways to write 1.
        zero = base if operator is FACTORIAL else exponent
        return Core(zero.size, f"({_one_key(zero.cards)})", value, zero.cards)
    if operator is POWER:
        operator = _UNARY_POWERS.get(exponent.key, POWER)
    operands = [CoreMember(core, False) for core in (base, exponent)[: operator.arity]]
    key = f"{operator.symbol}({' '.join(core.key for core, _ in operands)})"
    cards = cards_of(operands)
    return Core(len(cards), key, value, cards, EXPONENT, (operands[0],))


def cards_of(members: Iterable[CoreMember]) -> tuple[Number, ...]:
    return tuple(sorted(card for core, _ in members for card in core.cards))


def _flattened_again(members: Iterable[CoreMember], kind: int) -> Iterator[CoreMember]:
    """Without zeros. Dropping can leave a sum as a term of a sum, or a product as a factor."""
    for core, inverse in members:
        if core.value and core.kind == kind:
            for inner, inner_inverse in core.members + core.one:
                yield CoreMember(inner, inverse != inner_inverse)
        elif core.value:
            yield CoreMember(core, inverse)


def _sorted(members: Iterable[CoreMember], value: Number) -> list[CoreMember]:
    """In a fixed order. A sum worth 0 is the same with every sign turned, so one way is chosen."""
    ordered = sorted(members)
    if value:
        return ordered
    return min(ordered, sorted(_inverted(ordered)))


def _inverted(members: Iterable[CoreMember]) -> list[CoreMember]:
    return [CoreMember(core, not inverse) for core, inverse in members]


def _subsets_worth(
    value: Number, members: Sequence[CoreMember], kind: int
) -> list[list[CoreMember]]:
    """The subsets of a chain that come to this value, and have a direct member to start with."""
    subsets: list[tuple[Number, list[CoreMember]]] = []
    for member in sorted(members, key=lambda member: member.inverse):
        apply, worth = CHAIN_OPERATORS[kind][member.inverse].apply, member.core.value
        subsets += [(apply(total, worth), [*subset, member]) for total, subset in subsets]
        if not member.inverse:
            subsets.append((worth, [member]))
    return [subset for total, subset in subsets if total == value]


def _fewest_cards(members: list[CoreMember]) -> tuple[int, list[str]]:
    return sum(core.size for core, _ in members), [core.key for core, _ in members]


def _chain(members: list[CoreMember], kind: int, value: Number) -> Core:
    cards = cards_of(members)
    ones = _subsets_worth(1, members, kind) if kind == PRODUCT else []
    one = min(ones, key=_fewest_cards, default=[])
    for member in one:
        members.remove(member)
    key = _one_key(cards_of(one)) if one else ""
    key += "".join([CHAIN_OPERATORS[kind][inverse].symbol + core.key for core, inverse in members])
    return Core(len(cards), f"({key})", value, cards, kind, tuple(members), tuple(one))


def _one_key(cards: Iterable[Number]) -> str:
    return f"one[{' '.join(map(str, cards))}]"
