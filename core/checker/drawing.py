"""Which card on the table each typed number stands for."""

from make24.core.checker.table import Card, Table
from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.expression import show_number
from make24.core.operators import NEGATE, Number, divide

_HOW_MANY = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class Drawing:
    """Takes one step's cards from the table, each at most once."""

    def __init__(self, table: Table, spelled: list[Token]) -> None:
        self.table = table
        # Of two cards of one value a number means the dealt one: `ans` can name the made one.
        self.free = sorted(table.cards, key=lambda card: card.made)
        self.cards: dict[int, Card] = {}
        """The card that each number token drew, by the token's position."""
        self.faults: list[Fault] = []
        self.tokens: list[Token] = []
        """The expression again, with a made card such as `-3/4` as one token."""
        self._draw_all([self._last_result(token) for token in spelled])

    def _last_result(self, token: Token) -> Token:
        if token.kind != "ans":
            return token
        last = self.table.last
        if last is None or last not in self.free:
            why = "can be used only once" if last else "is the last step's result: there is none"
            self.faults.append(Fault(f"ans {why}", token.at, Verdict.WRONG_NUMBERS))
            return token
        return self._take(last, token)._replace(kind="ans")

    def _draw_all(self, spelled: list[Token]) -> None:
        index = 0
        while index < len(spelled):
            token = spelled[index]
            card, length = self._made_card(spelled[index : index + 4]) if self.table.last else _NONE
            if card:
                token = self._take(card, token)
            elif token.kind == "number":
                self._draw(token)
            self.tokens.append(token)
            index += length

    def _made_card(self, ahead: list[Token]) -> tuple[Card | None, int]:
        """The negative or fractional card that the next tokens write out, and how many they are."""
        signed = ahead[0].text == NEGATE
        sign = -1 if signed else 1
        match ahead[signed:]:
            case [Token("number", value=top), Token(text="/"), Token("number", value=low), *_] if (
                self._means_fraction(top, low) and (card := self._find(sign * divide(top, low)))
            ):
                return card, signed + 3
            case [Token("number", value=size), *_] if signed and size:
                if card := self._find(-size):
                    return card, 2
        return _NONE

    def _means_fraction(self, top: Number, low: Number) -> bool:
        if not low or divide(top, low).denominator == 1:
            return False
        if not (self._find(top) and self._find(low)):
            return True
        after_division = bool(self.tokens) and self.tokens[-1].text == "/"
        return divide(top, low).denominator == low and not after_division

    def _draw(self, token: Token) -> None:
        if card := self._find(token.value):
            self._take(card, token)
            return
        there = sum(card.value == token.value for card in self.table.cards)
        name = token.text[:12]
        if there > 1:
            message = f"there are only {_HOW_MANY[min(there, 8)]} {name}s"
        elif there:
            message = f"there is only one {name}"
        else:
            message = f"there is no {name}{' left' if self.table.last else ''}"
        self.faults.append(Fault(message, token.at, Verdict.WRONG_NUMBERS))

    def _find(self, value: Number) -> Card | None:
        return next((card for card in self.free if card.value == value), None)

    def _take(self, card: Card, token: Token) -> Token:
        self.free.remove(card)
        self.cards[token.at] = card
        return Token("number", show_number(card.value), token.at, card.value)


_NONE = (None, 1)
