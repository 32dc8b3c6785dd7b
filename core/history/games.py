"""A player's past games, hand by hand, to be replayed or taken up again."""

import json
from collections.abc import Callable, Sequence

from make24.core.history.lines import to_attempt, to_result
from make24.core.history.profile import Profile
from make24.core.history.scores import BEST_FIRST, RANKED
from make24.core.puzzle import Puzzle
from make24.core.records import Attempt, Board, Result, deal_of
from make24.core.rules import Rules

_LATELY = 100  # hands


def attempts_of(profile: Profile, game: str, since: float = 0) -> list[Attempt]:
    """`since` is a timestamp at or before its first attempt, which makes the search quick."""
    sql = """SELECT line FROM attempts WHERE player = ? AND moment >= ? AND instr(line, ?)
             ORDER BY moment, rowid"""
    saved = profile.history.read(sql, (profile.name, since, json.dumps(game)), to_attempt)
    # One that was held may have been taken in since, by another window.
    once_each = {attempt.id: attempt for attempt in saved + profile.unsaved_attempts()}
    return [attempt for attempt in once_each.values() if attempt.game == game]


def met_lately(profile: Profile) -> list[Puzzle]:
    """The last hands that the player finished, oldest first."""
    sql = f"SELECT line FROM attempts WHERE player = ? ORDER BY moment DESC LIMIT {_LATELY}"
    saved = profile.history.read(sql, (profile.name,), to_attempt)
    return [attempt.puzzle for attempt in saved[::-1] + profile.unsaved_attempts()]


def first_try(profile: Profile, deal: str) -> list[Attempt]:
    """The attempts of the first game in which the player met this deal, if there was one."""
    sql = "SELECT game, moment FROM deals WHERE player = ? AND deal = ?"
    if first := profile.history.one(sql, (profile.name, deal), lambda *row: row):
        return attempts_of(profile, *first)
    return [attempt for attempt in profile.unsaved_attempts() if deal_of(attempt) == deal]


def attempts_at(profile: Profile, deal: str, hands: Sequence[object]) -> list[Attempt]:
    """At these hands, in every game of this deal. Others of the deal may be among them."""
    sql = """SELECT line FROM attempts
             WHERE player = ?1
               AND moment >= (SELECT moment FROM deals WHERE (player, deal) = (?1, ?2))
               AND EXISTS (SELECT 1 FROM json_each(?3) WHERE instr(line, value))
             ORDER BY moment, rowid"""
    spelt = json.dumps([json.dumps(numbers) for numbers in hands])
    saved = profile.history.read(sql, (profile.name, deal, spelt), to_attempt)
    return [each for each in saved + profile.unsaved_attempts() if deal_of(each) == deal]


def find_deal(profile: Profile, fits: Callable[[str], bool]) -> str | None:
    deals = profile.history.read("SELECT deal FROM deals WHERE player = ?", (profile.name,), str)
    unsaved = filter(None, map(deal_of, profile.unsaved_attempts()))
    return next(filter(fits, [*deals, *unsaved]), None)


def best_game(profile: Profile, board: Board) -> Result | None:
    sql = f"SELECT line FROM {RANKED} WHERE player = ? AND board = ? ORDER BY {BEST_FIRST} LIMIT 1"
    return profile.history.one(sql, (profile.name, board.key), to_result)


def best_games(profile: Profile, rules: Rules) -> list[Result]:
    """One for each board, the board that was played last first."""
    sql = f"""SELECT (SELECT line FROM {RANKED} WHERE player = ?1 AND board = own.board
                      ORDER BY {BEST_FIRST} LIMIT 1)
              FROM {RANKED} AS own WHERE player = ?1 AND rules = ?2
              GROUP BY board ORDER BY max(moment) DESC"""
    return profile.history.read(sql, (profile.name, rules.name), to_result)
