"""The one link between a game and a history: it saves the game's events as they come."""

from datetime import datetime

from make24.core import duel
from make24.core.game.clock import Clock
from make24.core.game.events import Event, GameEnded, RoundEnded, RoundUpdated
from make24.core.game.game import Game
from make24.core.game.modes.daily import counts_since
from make24.core.game.moves import CatchUp, Leave, Move
from make24.core.game.setup import Setup
from make24.core.game.state import Player
from make24.core.game.view import GameView
from make24.core.history.games import last_attempts
from make24.core.history.profile import Profile
from make24.core.records import CHALLENGE_HANDS, Record, Result, RoundState


class Recorder:
    """Starts a game for a player. Moves go through `play`, so that nothing goes unsaved."""

    def __init__(self, setup: Setup, profile: Profile, clock: Clock, waits: bool = True) -> None:
        """`waits` is as for `Game`."""
        self.profile, self.setup = profile, setup
        self._version_seen: object = None
        self._deal_key, self._memorable = setup.deal_key, setup.board.can_be_memorised
        rules, day, now = setup.settings.rules, setup.settings.day, clock.now()
        self._before = self._so_far()
        if day:
            self.setup = setup._replace(counts_since=counts_since(day, now, self._before))
        elif self._memorable and setup.can_restart and profile.has_played(self._deal_key):
            self.setup = setup._replace(first_try=False)
        self.best_before = profile.best(self.setup.board)
        self.skill_before = profile.skill(rules)
        self._game = Game(self.setup, self._player(now), clock, waits)
        if waits:
            self.deal()

    def deal(self) -> None:
        self._game.deal()
        if self.setup.first_try and not self.view.played:
            self._game.play(self._before)

    @property
    def view(self) -> GameView:
        return self._game.view

    @property
    def result(self) -> Result:
        return self._game.result

    def play(self, move: Move) -> list[Event]:
        events = [] if self.setup.can_restart else self._catch_up()
        if isinstance(move, Leave) or not any(isinstance(each, RoundEnded) for each in events):
            events += self._game.play(move)
        for ended in (each for each in events if isinstance(each, RoundEnded)):
            self._follow_date(ended.attempt.at)
        if self.setup.mode.policy.recorded:
            self._save(events)
        return events

    def search_ahead(self) -> bool:
        return self._game.search_ahead()

    def study_ahead(self) -> None:
        self._game.study_ahead()

    def _player(self, now: datetime) -> Player:
        profile, settings = self.profile, self.setup.settings
        skill, due = profile.skill(settings.rules), profile.reviews_due(settings.rules, now)
        if settings.unit:
            met = [each.puzzle for each in last_attempts(profile)]
            return Player(profile.name, skill, due, met)
        last = last_attempts(profile) if settings.day or self._memorable else ()
        unrated = {each.puzzle.in_order for each in last if not each.rated}
        return Player(profile.name, skill, due, met_unrated=unrated)

    def _follow_date(self, now: datetime) -> None:
        """A daily that has stood open for too long moves to the board of past days."""
        if (setup := self.setup.as_of(now)).counts_since != self.setup.counts_since:
            self.setup, self.best_before = setup, self.profile.best(setup.board)

    def _catch_up(self) -> list[Event]:
        """Where there is only one try, another window may be spending it."""
        version, seen = self.profile.history.version, self._version_seen
        self._version_seen = version
        return [] if version == seen else self._game.play(self._so_far())

    def _so_far(self) -> CatchUp:
        profile, rules, day = self.profile, self.setup.settings.rules, self.setup.settings.day
        if day:
            played = tuple(profile.daily_attempts(rules, day))
            return CatchUp(played, profile.kept(self._deal_key, len(played)))
        if self.setup.challenge and not self.setup.can_restart:
            return duel.FirstTries(self.setup.challenge, profile).so_far()
        # Other games start over, but a first hand that was seen and left counts as paused.
        seen = self._memorable and self.profile.kept(self._deal_key, 0)
        return CatchUp((), RoundState(hints=seen.hints) if seen else None)

    def _save(self, events: list[Event]) -> None:
        records: list[Record] = []
        for event in events:
            match event:
                case RoundEnded(attempt):
                    records.append(attempt)
                case GameEnded(result) if self.setup.mode.policy.ranked:
                    records.append(result)
                case RoundUpdated(number, state) if self._keeps(number, state):
                    self.profile.keep(self._deal_key, number, state)
        if records:
            self.profile.history.save(*records)

    def _keeps(self, number: int, state: RoundState) -> bool:
        """A hand that is gone on with needs its state. A challenge asks only if it was shown."""
        if not self.setup.can_restart:
            return True
        opens_a_first_try = self.setup.first_try and number == 0
        is_just_shown = number < CHALLENGE_HANDS and state.seconds < 1
        return self._memorable and (opens_a_first_try or is_just_shown)
