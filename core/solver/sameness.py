"""When two solutions are the same. The rules are set out in docs/solver.md."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from make24.core.expression import Expression, Rpn, Step, from_rpn, to_rpn
from make24.core.operators import OPERATORS, Number

CHAIN = {"+": "+-", "-": "+-", "*": "*/", "/": "*/"}
"""The operators that run together with each: the upright one, and its inverse."""


class Part(NamedTuple):
    """A card, or a chain that holds nothing idle. Parts with one key are the same solution."""

    size: int
    key: str
    value: Number
    cards: tuple[Number, ...]
    chain: str = ""
    members: tuple["Member", ...] = ()


class Member(NamedTuple):
    part: Part
    inverse: bool


def canonical(answer: Rpn | Step | Number) -> str:
    """A key that two right answers to a puzzle share just when they are the same solution."""
    rpn = answer if isinstance(answer, tuple) and not isinstance(answer, Step) else to_rpn(answer)
    return core(from_rpn(rpn)).key


def flatten(
    expression: Expression, chain: str, inverse: bool = False
) -> Iterator[tuple[Expression, bool]]:
    """The terms or factors of a chain, and whether each is subtracted or divides."""
    if isinstance(expression, Step) and expression.operator in chain:
        yield from flatten(expression.left, chain, inverse)
        yield from flatten(expression.right, chain, inverse != (expression.operator == chain[1]))
    else:
        yield expression, inverse


def core(expression: Expression) -> Part:
    """What is left of an expression with no negative part, once all that is idle is dropped."""
    if not isinstance(expression, Step):
        return Part(1, str(expression), expression, (expression,))
    chain, value = CHAIN[expression.operator], expression.value
    members = [Member(core(part), inverse) for part, inverse in flatten(expression, chain)]
    zeros = [part for part, _ in members if part.value == 0]
    if zeros and (chain == "*/" or len(zeros) == len(members)):
        return min(zeros)
    members = _ordered(_spliced(members, chain), value)
    kept = min(_groups_worth(value, members, chain), key=_by_cards)
    return kept[0].part if len(kept) == 1 else _chain(_ordered(kept, value), chain, value)


def _spliced(members: Iterable[Member], chain: str) -> Iterator[Member]:
    """Dropping can leave a sum as a term of a sum, or a product as a factor."""
    for member in members:
        part, inverse = member
        if part.value and part.chain == chain:
            yield from (Member(inner, inverse != turned) for inner, turned in part.members)
        elif part.value:
            yield member


def _ordered(members: Iterable[Member], value: Number) -> list[Member]:
    """Sorted. A sum that is worth 0 reads the same from either side."""
    ordered = sorted(members)
    if value:
        return ordered
    return min(ordered, sorted(Member(part, not inverse) for part, inverse in ordered))


def _groups_worth(value: Number, members: Sequence[Member], chain: str) -> list[list[Member]]:
    """The groups that come to this value and have an upright member to begin with."""
    groups: list[tuple[Number, list[Member]]] = []
    for member in sorted(members, key=lambda member: member.inverse):
        operation, worth = OPERATORS[chain[member.inverse]].apply, member.part.value
        groups += [(operation(total, worth), [*group, member]) for total, group in groups]
        if not member.inverse:
            groups.append((worth, [member]))
    return [group for total, group in groups if total == value]


def _by_cards(group: list[Member]) -> tuple[int, list[str]]:
    return sum(part.size for part, _ in group), [part.key for part, _ in group]


def _cards(members: Iterable[Member]) -> tuple[Number, ...]:
    return tuple(sorted(card for part, _ in members for card in part.cards))


def _chain(members: list[Member], chain: str, value: Number) -> Part:
    named, one = list(members), ""
    if chain == "*/" and (ones := _groups_worth(1, members, chain)):
        # A way to write 1 survives only as a whole term or a whole numerator.
        group = min(ones, key=_by_cards)
        one = f"one[{' '.join(map(str, _cards(group)))}]"
        for member in group:
            named.remove(member)
    key = one + "".join([chain[inverse] + part.key for part, inverse in named])
    cards = _cards(members)
    return Part(len(cards), f"({key})", value, cards, chain, tuple(members))
