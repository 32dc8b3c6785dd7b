"""The hands that a class misses most, and the wrong answers given to them."""

from collections import Counter
from typing import NamedTuple

from make24.core.checker import Judgement, Table, Verdict, judge
from make24.core.errors import printable
from make24.core.expression import as_written, to_infix
from make24.core.history.history import History
from make24.core.history.lines import hand_key, to_failed_entries, to_hand
from make24.core.history.scope import IN_SCOPE, Scope
from make24.core.puzzle import Puzzle, hand_to_json, make_puzzle

_OF_HAND = f"missed IN (0, 1) AND (rules, numbers, target) = (?4, ?5, ?6) AND {IN_SCOPE}"


class Missed(NamedTuple):
    puzzle: Puzzle
    players: int
    """How many different players have missed it."""
    misses: int
    attempts: int


class WrongAnswer(NamedTuple):
    text: str
    is_infix: bool
    """Whether the text is in our own ASCII infix. If not, it is as it was typed."""
    value: str | None
    """What it makes, if that is all that is wrong with it."""
    why: str
    attempts: int
    """How many attempts it was given in."""


def most_missed(history: History, scope: Scope, count: int = 10) -> list[Missed]:
    """First those that most players missed, so that one player's reviews don't fill the list."""
    sql = f"""SELECT rules, numbers, target, count(DISTINCT player), count(*) FROM plays
              WHERE missed = 1 AND {IN_SCOPE} GROUP BY rules, numbers, target
              ORDER BY 4 DESC, 5 DESC, 1, 2, 3 LIMIT ?4"""
    attempts = f"SELECT count(*) FROM plays WHERE {_OF_HAND}"
    return [
        Missed(
            make_puzzle(to_hand(numbers), target, rules),
            players,
            misses,
            history.one(attempts, (*scope.values, rules, numbers, target), int) or misses,
        )
        for rules, numbers, target, players, misses in history.rows(sql, (*scope.values, count))
    ]


def wrong_answers(
    history: History, scope: Scope, puzzle: Puzzle, count: int = 3
) -> list[WrongAnswer]:
    """The commonest first, from every attempt at the hand, whether or not it ended in a win."""
    sql = (
        f"""SELECT (SELECT line FROM attempts WHERE rowid = attempt) FROM plays WHERE {_OF_HAND}"""
    )
    hand = (
        puzzle.rules.name,
        hand_key(hand_to_json(puzzle.numbers), puzzle.rules.name),
        puzzle.target,
    )
    tries = history.read(sql, (*scope.values, *hand), to_failed_entries)
    judged = {text: _as_wrong(text, puzzle) for text in {text for own in tries for text in own}}
    given = Counter(wrong for own in tries for wrong in {judged[text] for text in own} if wrong)
    commonest = sorted(given, key=lambda wrong: (-given[wrong], wrong[0]))[:count]
    return [WrongAnswer(*wrong, given[wrong]) for wrong in commonest]


def _as_wrong(text: str, puzzle: Puzzle) -> tuple[str, bool, str | None, str] | None:
    """One spelling for the answer, its value and its fault. None if it is no answer at all."""
    judgement = judge(text, puzzle, Table.dealt(puzzle.numbers))
    if not _is_wrong_answer(judgement, puzzle):
        return None
    spelling = to_infix(as_written(judgement.rpn)) if judgement.rpn else printable(text.strip())
    value = str(judgement.value) if judgement.verdict is Verdict.WRONG_VALUE else None
    return spelling, bool(judgement.rpn), value, judgement.message


def _is_wrong_answer(judgement: Judgement, puzzle: Puzzle) -> bool:
    if judgement.verdict is Verdict.UNUSED_NUMBERS:  # short of the target, it is only a first step
        return judgement.value == puzzle.target
    return judgement.verdict not in (Verdict.SYNTAX, Verdict.AMBIGUOUS, Verdict.CORRECT)
