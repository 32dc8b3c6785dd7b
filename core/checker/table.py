"""The cards in front of the player: those dealt, and those made from them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from make24.core.expression import Rpn
from make24.core.operators import Number


class Card:
    """Two cards of one value are still two cards, so a card equals only itself."""

    __slots__ = ("rpn", "value")

    def __init__(self, value: Number, rpn: Rpn) -> None:
        self.value = value
        self.rpn = rpn

    @property
    def made(self) -> bool:
        return len(self.rpn) > 1


class Table(NamedTuple):
    cards: tuple[Card, ...]
    last: Card | None = None
    """The result of the latest step: what `ans` stands for."""

    @classmethod
    def dealt(cls, numbers: Iterable[int]) -> "Table":
        return cls(tuple(Card(number, (number,)) for number in numbers))

    def merged(self, used: Sequence[Card], made: Card) -> "Table":
        """The table after a step. The new card lies where the first of the used ones did."""
        place = min((self.cards.index(card) for card in used), default=0)
        rest = [card for card in self.cards if card not in used]
        return Table((*rest[:place], made, *rest[place:]), made)
