"""The cards in front of the player: those dealt, and those made from them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from make24.core.cards import like_the_cards
from make24.core.checker.tokens import ANS
from make24.core.expression import Rpn, show_number
from make24.core.operators import Number

MOST_ALTERNATIVES = 200


class Card:
    """Two cards of one value are still two cards, so a card equals only itself."""

    __slots__ = ("rpn", "value")

    def __init__(self, value: Number, rpn: Rpn) -> None:
        self.value = value
        self.rpn = rpn

    @property
    def made(self) -> bool:
        return len(self.rpn) > 1

    def value_among(self, cards: Iterable["Card"]) -> Number:
        """Its value, to be written as those that were dealt are."""
        return like_the_cards(self.value, _words(cards))


class Valued(NamedTuple):
    """An expression and its value. Unlike cards, two that are alike are equal."""

    rpn: Rpn
    value: Number


class Table(NamedTuple):
    cards: tuple[Card, ...]
    last: Card | None = None
    """The result of the latest step: what `ans` stands for."""
    steps: tuple[Valued, ...] = ()
    """Each step so far as it was typed: with values and `ans`, and not particular cards."""

    @classmethod
    def dealt(cls, numbers: Iterable[Number]) -> "Table":
        return cls(tuple(Card(number, (number,)) for number in numbers))

    @property
    def values(self) -> tuple[Number, ...]:
        return tuple(card.value for card in self.cards)

    @property
    def compound_values(self) -> list[Number]:
        """Those of its cards that take more than one token to write, such as `-6` and `3/4`."""
        return [value for value in self.values if value < 0 or value.denominator > 1]

    def show(self, value: Number) -> str:
        """In decimals, if the dealt cards are."""
        return show_number(like_the_cards(value, _words(self.cards)))

    def merged(self, used: Sequence[Card], made: Card, step: Rpn) -> "Table":
        """The table after a step. The new card lies where the first of the used ones did."""
        place = min(map(self.cards.index, used), default=0)
        cards = [card for card in self.cards if card not in used]
        cards.insert(place, made)
        return Table(tuple(cards), made, (*self.steps, Valued(step, made.value)))

    def alternatives(self, dealt: Iterable[Number]) -> list[Rpn]:
        """All that the last card may stand for, as a typed value may be any card of that value."""
        hands = [tuple(Valued((number,), number) for number in dealt)]
        for step in self.steps:
            after = (each for hand in hands for each in _replay(step, hand))
            hands = list(dict.fromkeys(after))[:MOST_ALTERNATIVES]
        return list(dict.fromkeys(hand[-1].rpn for hand in hands))


def _words(cards: Iterable[Card]) -> Iterator[Number | str]:
    return (word for card in cards for word in card.rpn)


def _replay(step: Valued, hand: tuple[Valued, ...]) -> list[tuple[Valued, ...]]:
    """Every hand that the step may leave. The newest card of a hand is its last."""
    ways: list[tuple[Rpn, tuple[Valued, ...]]] = [((), hand[:-1] if ANS in step.rpn else hand)]
    for token in step.rpn:
        if isinstance(token, str):
            ways = [
                (rpn + (hand[-1].rpn if token == ANS else (token,)), rest) for rpn, rest in ways
            ]
        else:
            ways = [
                (rpn + card.rpn, rest[:index] + rest[index + 1 :])
                for rpn, rest in ways
                for index, card in enumerate(rest)
                if card.value == token and card not in rest[:index]
            ]
    return [(*rest, Valued(rpn, step.value)) for rpn, rest in ways]
