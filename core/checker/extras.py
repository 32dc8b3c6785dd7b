"""What the extra operators add to a step: more readings, and limits on how cards are built up."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice, permutations, product

from make24.core.checker.table import Card, Table
from make24.core.checker.tokens import Token
from make24.core.expression import Rpn
from make24.core.operators import CUBE, JOIN, NEGATE, OPERATORS, POWER, SQUARE
from make24.core.rules import Rules

_FREE_POWERS = {each.built_in: each.symbol for each in (SQUARE, CUBE)}
_LONGEST_JOIN = 7  # digits
_MOST_READINGS = 64
_MOST_PICKS = 120  # the orders of five cards; a faulty entry may leave many more on the table


def readings(postfix: list[Token], table: Table, rules: Rules) -> Iterator[list[Token]]:
    """Each way to read its numbers: 12 may be a 1 joined to a 2, and the 2 of 5^2 no card."""
    cards = {str(card.value) for card in table.cards} if rules.allows(JOIN) else ()
    choices: list[list[list[Token]]] = []
    for before, token in zip([None, *postfix], postfix, strict=False):
        is_small_power = before and before.kind == "number" and before.value in rules.exponents
        if before and is_small_power and token.text == POWER.symbol:
            free = Token("postfix", _FREE_POWERS[int(before.value)], token.at)
            choices[-1] = [[free], [before, token]]
        elif token.kind == "number" and token.text.isdecimal() and len(token.text) <= _LONGEST_JOIN:
            choices.append(
                [_joined(parts, token) for parts in _splits(token.text, cards)] or [[token]]
            )
        else:
            choices.append([[token]])
    for chosen in islice(product(*choices), _MOST_READINGS):
        yield [token for tokens in chosen for token in tokens]


def card_orders(postfix: list[Token], table: Table) -> Iterator[list[Card]]:
    """The ways to give a step's numbers their cards, where some cards share a value. Made cards
    go first, since the rules restrict them more."""
    cards = sorted(table.cards, key=lambda card: (not _is_unary(str(card.rpn[-1])), not card.made))
    named = Counter(token.value for token in postfix if token.kind == "number")
    picks = (
        _picks([card for card in cards if card.value == value], count)
        for value, count in named.items()
    )
    for picked in islice(product(*picks), _MOST_READINGS):
        yield [*dict.fromkeys(chain(*picked, cards))]


def _picks(twins: list[Card], count: int) -> Iterable[tuple[Card, ...]]:
    """So many of them, in each order. Two that were made in the same way need no swapping."""
    picks: dict[tuple[Rpn, ...], tuple[Card, ...]] = {}
    for pick in islice(permutations(twins, min(count, len(twins))), _MOST_PICKS):
        picks.setdefault(tuple(card.rpn for card in pick), pick)
    return picks.values()


def _splits(digits: str, cards: Collection[str]) -> Iterator[list[str]]:
    """The ways to write these digits as cards side by side, the longest cards first."""
    if digits in cards:
        yield [digits]
    for cut in range(len(digits) - 1, 0, -1):
        if digits[:cut] in cards:
            yield from ([digits[:cut], *rest] for rest in _splits(digits[cut:], cards))


def _joined(parts: list[str], token: Token) -> list[Token]:
    first, *others = (Token("number", part, token.at, int(part)) for part in parts)
    join = Token("operator", JOIN.symbol, token.at)
    return [first, *(each for other in others for each in (other, join))]


def why_not_buildable(rpn: Rpn, rules: Rules) -> str | None:
    """Looks at all that went into a card, since it may have been made in several steps."""
    nested = 0
    for index, word in enumerate(rpn):
        if word == JOIN.symbol and not all(
            map(_is_joinable, rpn[index - 2 : index], (True, False))
        ):
            return "only dealt cards can be joined"
        if word != NEGATE:
            nested = nested + 1 if isinstance(word, str) and _is_unary(word) else 0
        if nested > rules.most_nested:
            return f"that nests too deep: the limit is {rules.most_nested} in a row"
    return None


def _is_joinable(word: object, is_left: bool) -> bool:
    return not isinstance(word, str) or (is_left and word == JOIN.symbol)


def _is_unary(word: str) -> bool:
    return word in OPERATORS and OPERATORS[word].arity == 1


def lacks_exponent(rpn: Rpn, rules: Rules) -> bool:
    """Whether the rules ask for a power or a root, and the answer has neither."""
    is_asked = bool(rules.exponents) and not rules.power_is_optional
    return is_asked and not any(each.symbol in rpn for each in rules.base.extras)
