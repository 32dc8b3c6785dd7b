"""Keeps each player's learner model in the tables of skills, rating history and review cards."""

import json
from collections.abc import Iterable
from contextlib import closing
from itertools import chain
from sqlite3 import Connection

import msgspec

from make24 import core
from make24.core.coach.review import to_review_card
from make24.core.coach.skill import Skill
from make24.core.history.learner_model import (
    LearnerModel,
    Owner,
    Replay,
    Row,
    Totals,
    rated_by_owner,
)
from make24.core.history.lines import hand_key, to_line
from make24.core.records import Attempt

SKILL = "SELECT skill FROM player_skills WHERE player = ? AND rules = ?"
_TOTALS = """SELECT ratings, timed_wins, milliseconds, fastest FROM rating_history
             WHERE player = ? AND rules = ? ORDER BY hand DESC LIMIT 1"""
_CARDS = """SELECT numbers, target, card FROM review_cards
            WHERE player = ? AND rules = ? AND numbers IN (SELECT value FROM json_each(?))"""


def to_skill(stored: str) -> Skill:
    return msgspec.json.decode(stored, type=Skill)


def follow(db: Connection, attempts: Iterable[Attempt]) -> None:
    """Take in attempts, oldest first."""
    for owner, own in rated_by_owner(attempts).items():
        model = _stored(db, owner, own)
        _save(db, model.take_in(own), [model])


def replay(db: Connection, batches: Iterable[list[str]]) -> None:
    """As `follow`, for all the attempts of players who have no model yet, one player after
    another. A second process does the arithmetic, while this one makes the next batch."""
    with closing(core.parallel.in_second_process(Replay(), chain(batches, [[]]))) as results:
        for rows, finished in results:
            _save(db, rows, finished)


def _stored(db: Connection, owner: Owner, attempts: list[Attempt]) -> LearnerModel:
    """With only those review cards that these attempts may change."""
    skill = db.execute(SKILL, owner).fetchone()
    hands = list({hand_key(attempt.numbers, attempt.rules) for attempt in attempts})
    cards = db.execute(_CARDS, (*owner, json.dumps(hands)))
    return LearnerModel(
        owner,
        to_skill(skill[0]) if skill else Skill(),
        Totals(*db.execute(_TOTALS, owner).fetchone() or ()),
        {(numbers, target): to_review_card(card) for numbers, target, card in cards},
    )


def _save(db: Connection, rows: list[Row], models: list[LearnerModel]) -> None:
    db.executemany("REPLACE INTO rating_history VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    for each in models:
        db.execute(
            "REPLACE INTO player_skills VALUES (?, ?, ?)", (*each.owner, to_line(each.skill))
        )
        cards = (
            (*each.owner, *hand, card.due.timestamp(), to_line(card))
            for hand, card in each.cards.items()
        )
        db.executemany("REPLACE INTO review_cards VALUES (?, ?, ?, ?, ?, ?)", cards)
