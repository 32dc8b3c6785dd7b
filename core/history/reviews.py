"""Keeps each player's review cards."""

from sqlite3 import Connection

import msgspec

from make24.core.coach.review import next_review
from make24.core.puzzle import hand_to_json
from make24.core.records import Attempt

_CARD = "SELECT card FROM review_cards WHERE (player, rules, numbers, target) = (?, ?, ?, ?)"


def schedule_review(db: Connection, attempt: Attempt, usual_seconds: float) -> None:
    numbers = msgspec.json.encode(hand_to_json(attempt.puzzle.in_order.numbers)).decode()
    key = (attempt.player, attempt.rules, numbers, attempt.target)
    row = db.execute(_CARD, key).fetchone()
    if review := next_review(row and row[0], attempt, usual_seconds):
        db.execute("REPLACE INTO review_cards VALUES (?, ?, ?, ?, ?, ?)", (*key, *review))
