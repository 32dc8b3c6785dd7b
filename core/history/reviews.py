"""Keeps a player's review cards."""

from sqlite3 import Connection
from typing import TYPE_CHECKING

from make24.core.coach.review import next_review, to_review_card
from make24.core.history.lines import hand_key, to_line
from make24.core.records import Attempt

if TYPE_CHECKING:
    from fsrs import Card

_CARD = "SELECT card FROM review_cards WHERE (player, rules, numbers, target) = (?, ?, ?, ?)"


class ReviewCards:
    """Those of one player and rule set. Each card is read once and written once."""

    def __init__(self, db: Connection, owner: tuple[str, str]) -> None:
        self._db, self._owner = db, owner
        self._cards: dict[tuple[str, int], Card | None] = {}

    def schedule(self, attempt: Attempt, usual_seconds: float) -> None:
        hand = (hand_key(attempt.numbers, attempt.rules), attempt.target)
        if hand not in self._cards:
            stored = self._db.execute(_CARD, (*self._owner, *hand)).fetchone()
            self._cards[hand] = to_review_card(stored[0]) if stored else None
        if card := next_review(self._cards[hand], attempt, usual_seconds):
            self._cards[hand] = card

    def save(self) -> None:
        rows = (
            (*self._owner, *hand, card.due.timestamp(), to_line(card))
            for hand, card in self._cards.items()
            if card
        )
        self._db.executemany("REPLACE INTO review_cards VALUES (?, ?, ?, ?, ?, ?)", rows)
