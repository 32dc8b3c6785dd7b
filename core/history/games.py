"""A player's past games, hand by hand, to be replayed or taken up again."""

import json
from collections.abc import Sequence

import msgspec

from make24.core.history.lines import hand_key, to_attempt, to_result
from make24.core.history.profile import Profile
from make24.core.history.scores import BEST_FIRST, RANKED
from make24.core.puzzle import Puzzle, hand_to_json
from make24.core.records import Attempt, Board, Result, RoundState
from make24.core.rules import Rules

_LATELY = 100  # hands
_to_state = msgspec.json.Decoder(RoundState).decode


def attempts_of(profile: Profile, game: str) -> list[Attempt]:
    sql = "SELECT line FROM attempts WHERE player = ? AND instr(line, ?) ORDER BY moment, rowid"
    saved = profile.history.read(sql, (profile.name, json.dumps(game)), to_attempt)
    return [attempt for attempt in _with_unsaved(saved, profile) if attempt.game == game]


def last_attempts(profile: Profile) -> list[Attempt]:
    """Oldest first."""
    sql = f"SELECT line FROM attempts WHERE player = ? ORDER BY moment DESC LIMIT {_LATELY}"
    saved = profile.history.read(sql, (profile.name,), to_attempt)
    return saved[::-1] + profile.unsaved_attempts()


def attempts_at(profile: Profile, puzzles: Sequence[Puzzle]) -> list[Attempt]:
    """In any game, oldest first. The puzzles are under one rule set."""
    sql = """SELECT line FROM attempts WHERE rowid IN (
                 SELECT attempt FROM plays WHERE missed IN (0, 1) AND rules = ? AND player = ?
                 AND numbers IN (SELECT value FROM json_each(?)))
             ORDER BY moment, rowid"""
    rules = puzzles[0].rules.name
    hands = [hand_key(hand_to_json(puzzle.numbers), rules) for puzzle in puzzles]
    saved = profile.history.read(sql, (rules, profile.name, json.dumps(hands)), to_attempt)
    return [each for each in _with_unsaved(saved, profile) if each.puzzle in puzzles]


def opened_at(profile: Profile, place: int) -> dict[str, RoundState]:
    """By deal, each hand that the player was shown at this place, as far as that is kept."""
    sql = "SELECT deal, state FROM open_rounds WHERE player = ? AND round = ?"
    history, key = profile.history, (profile.name, place)
    opened = dict(history.read(sql, key, lambda deal, state: (deal, _to_state(state))))
    waiting = history.still_held.rounds | history.unsaved.rounds
    return opened | {deal: state for (who, deal, at), state in waiting.items() if (who, at) == key}


def _with_unsaved(saved: list[Attempt], profile: Profile) -> list[Attempt]:
    """Each once, for one that was held may have been taken in since, by another window."""
    return list({each.id: each for each in saved + profile.unsaved_attempts()}.values())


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
