"""When two solutions are the same. The four rules are set out in docs/solver.md."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from make24.core.expression import Expression, Rpn, Step, from_rpn, to_rpn
from make24.core.operators import OPERATORS, PRODUCT, Number
from make24.core.solver.listing.chains import CHAIN_OPERATORS, flatten


class Core(NamedTuple):
    """What the rules leave of an expression: a card, or a chain with nothing idle in it."""

    size: int
    key: str
    """Two expressions are the same solution just when their cores have the same key."""
    value: Number
    cards: tuple[Number, ...]
    kind: int = 0
    members: tuple["CoreMember", ...] = ()
    """Those that are not part of `one`."""
    one: tuple["CoreMember", ...] = ()
    """The members that only write a 1, and so are known by their cards alone (rule 4)."""


class CoreMember(NamedTuple):
    core: Core
    inverse: bool


def canonical(answer: Rpn | Step | Number) -> str:
    """A key that two right answers to a puzzle share just when they are the same solution."""
    rpn = answer if isinstance(answer, tuple) and not isinstance(answer, Step) else to_rpn(answer)
    return core_of(from_rpn(rpn)).key


def core_of(expression: Expression) -> Core:
    """Apply rules 2 to 4 to an expression that has no negative part."""
    if not isinstance(expression, Step):
        return Core(1, str(expression), expression, (expression,))
    kind, value = OPERATORS[expression.operator].precedence, expression.value
    members = [CoreMember(core_of(each), inverse) for each, inverse in flatten(expression, kind)]
    zeros = [core for core, _ in members if core.value == 0]
    if zeros and (kind == PRODUCT or len(zeros) == len(members)):
        return min(zeros)
    members = _sorted(_flattened_again(members, kind), value)
    kept = min(_subsets_worth(value, members, kind), key=_fewest_cards)
    return kept[0].core if len(kept) == 1 else _chain(_sorted(kept, value), kind, value)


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
    return min(ordered, sorted(CoreMember(core, not inverse) for core, inverse in ordered))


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
    key = f"one[{' '.join(map(str, cards_of(one)))}]" if one else ""
    key += "".join([CHAIN_OPERATORS[kind][inverse].symbol + core.key for core, inverse in members])
    return Core(len(cards), f"({key})", value, cards, kind, tuple(members), tuple(one))
