"""Keeps a player's review cards."""

import json
from collections.abc import Iterable
from sqlite3 import Connection

from make24.core.coach.review import next_review, to_review_card
from make24.core.history.lines import hand_key, to_line
from make24.core.records import Attempt

_CARDS = """SELECT numbers, target, card FROM review_cards
            WHERE player = ? AND rules = ? AND numbers IN (SELECT value FROM json_each(?))"""


class ReviewCards:
    """Those of one player and rule set that some attempts may change. Each card is read once and
    written once."""

    def __init__(self, db: Connection, owner: tuple[str, str], attempts: Iterable[Attempt]) -> None:
        self._db, self._owner = db, owner
        self._keys = {
            hand: hand_key(hand, owner[1]) for hand in {each.numbers for each in attempts}
        }
        stored = db.execute(_CARDS, (*owner, json.dumps(list(self._keys.values()))))
        self._cards = {(numbers, target): to_review_card(card) for numbers, target, card in stored}

    def schedule(self, attempt: Attempt, usual_seconds: float) -> None:
        hand = (self._keys[attempt.numbers], attempt.target)
        if card := next_review(self._cards.get(hand), attempt, usual_seconds):
            self._cards[hand] = card

    def save(self) -> None:
        rows = (
            (*self._owner, *hand, card.due.timestamp(), to_line(card))
            for hand, card in self._cards.items()
        )
        self._db.executemany("REPLACE INTO review_cards VALUES (?, ?, ?, ?, ?, ?)", rows)
