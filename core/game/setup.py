"""A game that is ready to start: its mode, settings and hands, and the board that it plays for."""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain, count
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from make24.core.coach.grade import Graded
from make24.core.coach.skill import Skill
from make24.core.game.coached import at_own_level
from make24.core.game.draws import redrawn
from make24.core.game.hands import Hands
from make24.core.game.house_deals import by_house_rules, with_impossible
from make24.core.game.mode import Mode
from make24.core.game.modes.daily import is_too_late
from make24.core.game.settings import AUTO, Settings
from make24.core.game.state import GameState, Player
from make24.core.records import Board, deal_key

if TYPE_CHECKING:
    from make24.core.duel.challenge import Challenge


class Setup(NamedTuple):
    mode: Mode
    settings: Settings
    pool: Sequence[Graded]
    seed: int | None
    """The player's, or else a fresh one. None where the hands come in a fixed order."""
    counts_since: datetime | None = None
    """When a daily was begun, if that was on its own day."""
    first_try: bool = True
    """False if the player has been dealt these very hands before."""
    challenge: "Challenge | None" = None
    """The recorded game that a duel is played against."""

    @property
    def options(self) -> tuple[str, ...]:
        return self.mode.options_under(self.settings.rules)

    @property
    def draws_afresh(self) -> bool:
        """A seed always deals from the bank, and so does a game that needs particular hands."""
        from_bank = self.mode.dealing.source == "bank" and not self.mode.needs
        return from_bank and self.settings.rules.draws_afresh and self.settings.seed is None

    @property
    def by_house_rules(self) -> bool:
        """Whether its hands are drawn, and its pool only sets their difficulty."""
        return self.mode.dealing.source == "bank" and self.settings.rules.changed_from is not None

    @property
    def shareable(self) -> bool:
        """Whether its settings and seed would deal anyone else the same hands."""
        return self.mode.dealing.shareable and not (
            self.settings.level == AUTO or self.draws_afresh
        )

    @property
    def rounds(self) -> int | None:
        """None for an open-ended game."""
        if self.mode.dealing.source == "bank" and "rounds" not in self.options:
            return None
        if self.draws_afresh or self.by_house_rules:
            return self.settings.rounds
        return min(self.settings.rounds or len(self.pool), len(self.pool))

    @property
    def board(self) -> Board:
        """It holds every setting that a score depends on."""
        settings = self.settings
        others = {
            "rounds": self.rounds,
            "technique": settings.technique,
            "unit": settings.unit,
            "pack": settings.fingerprint or settings.pack,
            "late": int(bool(settings.day and not self.counts_since)),
        }
        values = {name: value for name, value in others.items() if value}
        for option in self.options:
            value = getattr(settings, option)
            if value is not False:  # an option that is off leaves the board as it was without it
                values[option] = AUTO if value is None else 1 if value is True else value
        seed = None if settings.seed is None else self.seed
        return Board(self.mode.name, settings.rules.name, values, seed)

    @property
    def can_restart(self) -> bool:
        """A daily has one try, and so has a challenge."""
        return self.settings.day is None and not self.mode.policy.one_try

    @property
    def deal_key(self) -> str:
        return deal_key(self.board, self.seed, self.settings.day)

    @property
    def heading(self) -> str:
        labels = self.mode.labels
        return " · ".join(filter(None, [labels.title, labels.subject(self.settings)]))

    @property
    def title(self) -> str:
        """The board in words."""
        settings, board = self.settings, self.board
        rounds = min(settings.rounds, self.rounds or settings.rounds)  # there may be fewer hands
        parts = [self.heading, *self.mode.describe(settings._replace(rounds=rounds))]
        if settings.pack or settings.hands:
            size = len(self.pool)
            hands = f"{self.rounds} of {size}" if self.rounds != size else size
            parts.append(f"{hands} hand{'s' * (size != 1)} {settings.fingerprint[:5]}".rstrip())
        if "late" in board.settings:
            parts.append("past days")
        if board.seed is not None:
            parts.append(f"seed {board.seed}")
        return " · ".join(parts)

    def as_of(self, now: datetime) -> "Setup":
        """A daily that has stood open for too long is then one of a past day."""
        day = self.settings.day
        return self._replace(counts_since=None) if day and is_too_late(day, now) else self

    def deal_ahead(self) -> Hands:
        """The hands of a game that nobody is playing."""
        return self.deal(GameState(self.settings, Player("", Skill()), self.rounds))

    def deal(self, game: GameState) -> Hands:
        rng, dealing = Random(self.seed), self.mode.dealing
        own_level = "level" in self.options and self.settings.level == AUTO
        order = at_own_level if own_level else dealing.order
        endless = chain.from_iterable(order(self.pool, rng, game) for _ in count())

        def fits(hand: Graded) -> bool:
            return dealing.admits(hand, self.settings)

        if self.by_house_rules:
            hands = by_house_rules(endless, self.pool, self.settings, rng, fits)
        elif self.draws_afresh:
            due = game.player.reviews_due
            hands = redrawn(endless, rng, lambda hand: hand.puzzle.in_order in due, fits)
        else:
            hands = order(self.pool, rng, game)
        if self.settings.impossible and dealing.source == "bank":
            hands = with_impossible(hands, self.settings, rng)
        return Hands(hands, is_slow=self.by_house_rules)
