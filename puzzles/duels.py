"""Sets up duels against recorded games: a friend's challenge, or the player's own best."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from make24.core.coach.grade import Grade, Graded
from make24.core.coach.population import TYPICAL_PAR
from make24.core.duel.challenge import Challenge, Dealt, deal_mark, run_of
from make24.core.duel.duel import Duel
from make24.core.duel.first_tries import FirstTries, fingerprint
from make24.core.duel.rivals import Replay
from make24.core.errors import InputError
from make24.core.game.mode import Mode
from make24.core.game.modes import MODES
from make24.core.game.modes.duel import BUZZERS, CHALLENGE, REMATCH
from make24.core.game.modes.hunt import HUNT
from make24.core.game.modes.retry import RETRY
from make24.core.game.modes.television import TELEVISION
from make24.core.game.recorder import Recorder
from make24.core.game.settings import Settings
from make24.core.game.setup import Setup
from make24.core.history.games import attempts_of, best_game
from make24.core.history.profile import Profile
from make24.core.puzzle import MOST_NUMBERS
from make24.core.records import CHALLENGE_HANDS, DAILY_HANDS, Attempt, Board, deal_key
from make24.puzzles.bank import graded

_NO_SOLUTION = Grade(TYPICAL_PAR, "", (), (), solutions=0)
_OWN_ROUNDS = (HUNT.name, TELEVISION.name)
"""The modes whose times can be matched only in the same kind of round."""


def challenge_from(game: Recorder) -> Challenge:
    """What a game's summary sends: its first hands, or for a challenge, the reply."""
    setup, view, name = game.setup, game.view, game.profile.name
    if setup.challenge and setup.mode.name == CHALLENGE.name:
        return setup.challenge.answered(name, view.played)
    if setup.mode is BUZZERS:
        name = "The group"
    mode = setup.challenge.mode if setup.challenge else setup.mode.name
    challenge = _challenge(name, view.played, view.limits, mode, setup.settings, _mark_of(setup))
    first_tries = zip(FirstTries(challenge, game.profile).played, view.played, strict=False)
    had_seen = any((first.id, first.paused) != (own.id, own.paused) for first, own in first_tries)
    return replace(challenge, second_try=had_seen or not setup.first_try or setup.mode is RETRY)


def _mark_of(setup: Setup) -> int:
    if setup.challenge:
        return setup.challenge.deal
    if setup.seed is None and not (setup.settings.day or setup.board.can_be_memorised):
        # Every second try has the same deal key, so only its hands tell it from another.
        return deal_mark(repr([hand.puzzle for hand in setup.pool]))
    return deal_mark(setup.deal_key)


def take_up(
    challenge: Challenge, profile: Profile, most_numbers: int = MOST_NUMBERS
) -> Setup | Challenge:
    """The duel to play. Where there is nothing left to play, the challenge with its reply."""
    if challenge.reply:
        return challenge
    if any(len(hand.numbers) > most_numbers for hand in challenge.hands):
        raise InputError(f"hands of over {most_numbers} cards can't be played here")
    tries = FirstTries(challenge, profile)
    if tries.is_the_sender():
        raise InputError("this is your own code: a friend plays it, and sends you a reply")
    if tries.is_over and all(each.mode != CHALLENGE.name for each in tries.played):
        return challenge.answered(profile.name, tries.played)
    day = tries.played[-1].daily if tries.played and not tries.is_over else None
    if day and len(profile.daily_attempts(challenge.puzzles[0].rules, day)) < DAILY_HANDS:
        raise InputError(f"you have begun the daily of {day}: finish it, then use this code")
    return _against(challenge, CHALLENGE)


def against_best(profile: Profile, board: Board) -> Setup:
    best = best_game(profile, board)
    if not (best and (played := attempts_of(profile, best.id))):
        raise InputError("you have no game on that board yet: play one, and then try to beat it")
    # A record holds no clock. Where the board names none, the rematch has none.
    seconds = board.settings.get("seconds")
    limits = [seconds if isinstance(seconds, int) else None] * len(played)
    settings = Settings(
        finish="finish" in board.settings, impossible="impossible" in board.settings
    )
    mark = deal_mark(deal_key(board, played[0].seed, played[0].daily))
    challenge = _challenge("Your best", played, limits, board.mode, settings, mark)
    return _against(challenge, REMATCH)._replace(first_try=False)


def _challenge(
    name: str,
    played: Sequence[Attempt],
    limits: Sequence[float | None],
    mode: str,
    settings: Settings,
    deal: int,
) -> Challenge:
    played = played[:CHALLENGE_HANDS]
    hands = tuple(
        Dealt(attempt.numbers, attempt.target, ceil(limit or 0))
        for attempt, limit in zip(played, limits, strict=False)
    )
    mode = mode if mode in _OWN_ROUNDS else ""
    options = (mode, settings.finish, settings.impossible)
    return Challenge(played[0].rules, *options, deal, hands, run_of(name, played))


def _against(challenge: Challenge, mode: Mode) -> Setup:
    puzzles = challenge.puzzles
    hands = [graded(puzzle) or Graded(puzzle, _NO_SOLUTION) for puzzle in puzzles]
    if not (challenge.impossible or all(hand.grade.solutions for hand in hands)):
        raise InputError("this code can't be played: one of its hands has no solution")
    policy = mode.policy._replace(
        contest=lambda game, seed: Duel(Replay(challenge.rival)),
        limit=lambda game, hand: challenge.hands[len(game.played)].clock or None,
    )
    if challenge.mode in _OWN_ROUNDS and (own := MODES[challenge.mode]).suits(puzzles[0].rules):
        limit = own.policy.limit if own is TELEVISION else policy.limit
        policy = policy._replace(round_type=own.policy.round_type, limit=limit, rated=False)
    settings = Settings(
        mode.name,
        puzzles[0].rules,
        rounds=0,
        finish=challenge.finish,
        impossible=challenge.impossible,
        fingerprint=fingerprint(challenge) if policy.one_try else "",
    )
    return Setup(mode._replace(policy=policy), settings, hands, None, challenge=challenge)
