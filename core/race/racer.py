"""One player in a race. Each hand is a `Game` of one round, on the host's clock."""

from enum import Enum, auto
from functools import cache

from msgspec.structs import replace

from make24.core.coach.grade import Graded
from make24.core.game import moves
from make24.core.game.clock import Clock
from make24.core.game.dealing import Dealing
from make24.core.game.events import Event, RoundEnded
from make24.core.game.game import Game
from make24.core.game.hands import Hands
from make24.core.game.modes.race import RACE
from make24.core.game.moves import Move
from make24.core.game.settings import Settings
from make24.core.game.setup import Setup
from make24.core.game.state import GameState, Player
from make24.core.game.view import GameView
from make24.core.history.profile import Profile
from make24.core.house import rules_named
from make24.core.race.link import Link
from make24.core.race.race import Deal, Phase, Race
from make24.core.records import Attempt, RoundState


class Status(Enum):
    NO_ROOM = auto()
    NAME_IN_USE = auto()
    """Another process is racing under this name."""
    SHUT_OUT = auto()
    """The room's files can't be written to."""
    IN_ROOM = auto()
    REMOVED = auto()
    CLOSED = auto()
    HOST_LOST = auto()


class _Dealt(Setup):
    """The host has done the dealing."""

    def deal(self, game: GameState) -> Hands:
        return Hands(iter(self.pool), is_slow=False)


class Racer:
    """Joins the room as soon as one is open. `poll` is to be called a few times a second."""

    def __init__(self, profile: Profile, clock: Clock) -> None:
        self._clock, self._skill = clock, cache(profile.skill)
        self.name = profile.name
        self._link = Link(profile)
        self._game: Game | None = None
        self._dealt: tuple[str, int] | None = None
        """The race and the hand that the game is for."""
        self._limit: float | None = None
        self.setup: Setup | None = None

    @property
    def race(self) -> Race | None:
        return self._link.race

    @property
    def status(self) -> Status:
        if self._link.shut_out:
            return Status.SHUT_OUT
        if self._link.name_in_use:
            return Status.NAME_IN_USE
        if self.race is None:
            return Status.NO_ROOM
        if self.name in self.race.removed:
            return Status.REMOVED
        if self.race.closed:
            return Status.CLOSED
        return Status.IN_ROOM if self._link.hosted else Status.HOST_LOST

    @property
    def held_up(self) -> str:
        return self._link.shut_out or self._link.held_up

    @property
    def played(self) -> dict[int, Attempt]:
        """By the number of the hand."""
        return self._link.played

    @property
    def view(self) -> GameView | None:
        """None unless this racer has a hand to play, face up or face down."""
        view = self._game.view if self._game else None
        return view._replace(played=tuple(self.played.values())) if view and view.round else None

    def poll(self) -> list[Event]:
        """Hear from the room, and let time pass."""
        self._link.poll()
        events = self.play(moves.Tick())
        race = self.race
        if race:  # read in the lobby, so that a busy history can't hold up a hand
            self._skill(rules_named(race.board.rules))
        if not (race and race.hand and self._may_play(race)):
            self._game = self._dealt = None
        elif self._dealt != (race.id, race.number) and self._clock.seconds() < race.hand.ends_at:
            self._deal(race, race.hand)
            events += self.play(moves.Tick())
        return events

    def play(self, move: Move) -> list[Event]:
        game, race = self._game, self.race
        if not (game and race and race.hand and self._dealt == (race.id, race.number)):
            return []
        events = self._follow_clock(game, race.hand) + game.play(move)
        return [
            self._hand_in(each, race) if isinstance(each, RoundEnded) else each for each in events
        ]

    def leave(self) -> None:
        """For good: the hand in play is given up, and coming back is a late arrival."""
        self.play(moves.GiveUp())
        self._game = None
        self._link.close(give_up_seat=True)

    def disconnect(self) -> None:
        """This process ends. The racer's next one takes up the same hand."""
        self._game = None
        self._link.close(give_up_seat=False)

    def _may_play(self, race: Race) -> bool:
        standing = race.standing_of(self.name)
        in_room = self.status is Status.IN_ROOM and self._link.joined
        is_due = race.phase is Phase.HAND and race.number not in self.played
        return in_room and is_due and standing is not None and standing.may_play(race.number)

    def _deal(self, race: Race, hand: Deal) -> None:
        puzzle, options = hand.puzzle, race.board.settings
        settings = Settings(
            RACE.name,
            puzzle.rules,
            rounds=1,
            finish="finish" in options,
            impossible="impossible" in options,
        )
        mode = RACE._replace(
            dealing=Dealing(source="list" if race.from_pack else "bank"),
            policy=RACE.policy._replace(limit=lambda game, dealt: hand.limit),
        )
        pool = [Graded(puzzle, hand.grade)]
        self.setup = _Dealt(mode, settings, pool, race.seed, first_try=False)
        player = Player(self.name, self._skill(puzzle.rules))
        self._game = Game(self.setup, player, self._clock)
        self._dealt, self._limit = (race.id, race.number), hand.limit

    def _follow_clock(self, game: Game, hand: Deal) -> list[Event]:
        """However late this process turns the cards up, its stopwatch shows the host's time."""
        events: list[Event] = []
        current, elapsed = game.view.round, self._clock.seconds() - hand.starts_at
        if current and not current.face_up and elapsed >= 0:
            events += game.play(moves.Resume())
            events += game.play(moves.CatchUp((), RoundState(elapsed)))
        if hand.limit is not None and hand.limit != self._limit:
            self._limit = hand.limit
            events += game.play(moves.CutShort(hand.limit))
        return events

    def _hand_in(self, ended: RoundEnded, race: Race) -> RoundEnded:
        """The attempt is filed as part of the racer's whole race, whichever process played it."""
        game = f"{race.id}/{self.name}"
        attempt = replace(
            ended.attempt, id=f"{game}/{race.number}", game=game, board=race.board, title=race.title
        )
        self._link.hand_in(attempt)
        return ended._replace(attempt=attempt)
