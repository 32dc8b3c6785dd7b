"""What a history holds: attempts, the results of games, and hands left unfinished."""

import json
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType, field

from make24.core.errors import InputError, printable
from make24.core.puzzle import Puzzle, make_puzzle

LONGEST_NAME = 24
FIRST_PLAYER = "Player"
DAILY_HANDS = 3
CHALLENGE_HANDS = 10
"""Of a longer game, only the first are sent."""
MOST_HINTS = 3

# These bounds are checked when a record is saved or read.
_MOST = 10**9
LONGEST_TEXT = 500
Id = Annotated[str, Meta(min_length=1, max_length=200)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Texts = Annotated[tuple[Text, ...], Meta(max_length=50)]
Count = Annotated[int, Meta(ge=0, le=_MOST)]
Seconds = Annotated[float, Meta(ge=0, le=_MOST)]
Moment = Annotated[datetime, Meta(tz=True)]

_puzzle = lru_cache(maxsize=20_000)(make_puzzle)  # a long history has the same hands many times
_to_key = json.JSONEncoder(sort_keys=True).encode


class Outcome(StrEnum):
    SOLVED = auto()
    TIMED_OUT = auto()
    SKIPPED = auto()
    GAVE_UP = auto()


class Board(Struct, frozen=True, gc=False):
    """Everything that a score depends on. Only scores on one board are compared."""

    mode: Text
    rules: Text
    settings: Annotated[dict[Text, int | Text], Meta(max_length=20)] = {}
    seed: int | None = None
    """Set only if the player chose the seed."""

    @property
    def can_be_memorised(self) -> bool:
        """Whether a player can ask for these very hands again, so that only a first try counts."""
        return self.seed is not None or "pack" in self.settings

    @property
    def key(self) -> str:
        return _to_key([self.mode, self.rules, self.settings, self.seed])


class Record(Struct, tag_field="kind", kw_only=True, gc=False):
    id: Id
    player: Text
    at: Moment
    """When it ended, on the player's own clock and with that clock's UTC offset."""
    seconds: Seconds
    points: Count
    title: Text = field(default="", name="board")
    """The board's name, only for showing."""
    board: Board | None = field(default=None, name="board_key")
    """None only in records of format 1. A result read from a history always has one."""
    seed: int | None = None
    """The seed that dealt the game, whether or not the player chose it."""
    paused: bool = False
    person: Id | UnsetType = UNSET
    """Only in an export, for a player with no name: the id of their oldest record."""

    def __post_init__(self) -> None:
        self.player = player_name(self.player)
        if not self.title.isprintable():
            self.title = printable(self.title)
        _check_year(self.at)


class Attempt(Record, tag="attempt", kw_only=True):
    game: Id
    mode: Text
    rules: str
    numbers: tuple[int | Text, ...]
    """As in JSON. `puzzle` has them as numbers."""
    target: int
    solved: bool
    outcome: Outcome
    hints: Count
    answers: Texts
    """The right answer; in Hunt, each one found; after a near miss, the nearest."""
    par: Annotated[float, Meta(ge=0.1, le=1e6)]
    techniques: Texts
    rated: bool
    daily: date | None = None
    """The date of the daily that the hand belongs to."""
    counts_since: Moment | None = None
    """When that daily was begun, if that was on its own day."""
    typed: Texts = ()
    """Each right answer, exactly as typed."""
    tries: Texts = ()
    """The entries that were refused, rubbed out or left unfinished."""
    merges: Texts = ()
    """Each merged step, undone or not, as ASCII infix over the dealt cards."""
    called: bool = False
    """Whether the player said that it can't be done. If so and it is solved, there is no answer."""
    experience: Text | None = None
    """How well the player said they knew the game. Their rating starts from this."""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_year(self.counts_since)
        _puzzle(self.numbers, self.target, self.rules)  # refuses what no game could deal

    @property
    def puzzle(self) -> Puzzle:
        return _puzzle(self.numbers, self.target, self.rules)


class Result(Record, tag="game", kw_only=True):
    solved: Count
    rounds: Count


class RoundState(Struct, frozen=True):
    """A hand that was seen and not finished."""

    seconds: float = 0
    hints: tuple[str, ...] = ()
    """The text of each hint given."""
    paused: bool = False
    counts_since: datetime | None = None
    hand: str = ""
    """The puzzle as text. Empty if it was kept before 0.3.10."""

    def merged(self, other: "RoundState | None") -> "RoundState":
        """With what another window spent on the same hand."""
        other = other or self
        return RoundState(
            max(self.seconds, other.seconds),
            tuple(dict.fromkeys(other.hints + self.hints)),
            self.paused or other.paused,
            min(filter(None, (self.counts_since, other.counts_since)), default=None),
            self.hand or other.hand,
        )


def result_of(game: str, parts: Sequence[Attempt | Result]) -> Result:
    """A game's result, from its attempts. An earlier result can stand in for the first of them."""
    last = parts[-1]
    return Result(
        id=game,
        player=last.player,
        at=last.at,
        seconds=min(round(sum(part.seconds for part in parts), 3), _MOST),
        points=min(sum(part.points for part in parts), _MOST),
        title=last.title,
        board=last.board,
        seed=last.seed,
        paused=any(part.paused for part in parts),
        solved=sum(part.solved for part in parts),
        rounds=sum(part.rounds if isinstance(part, Result) else 1 for part in parts),
    )


def deal_key(board: Board, seed: int | None, day: date | None) -> str:
    """Names the hands that a game dealt, however many of them were played and on what clock."""
    ignored = ("rounds", "seconds", "late", "finish")
    settings = {name: value for name, value in board.settings.items() if name not in ignored}
    if day:
        settings["day"] = day.isoformat()
    fixed_hands = day or "pack" in settings  # no seed changes these
    return Board(board.mode, board.rules, settings, None if fixed_hands else seed).key


def deal_of(attempt: Attempt) -> str | None:
    """None for an attempt that names no board."""
    return deal_key(attempt.board, attempt.seed, attempt.daily) if attempt.board else None


@lru_cache
def player_name(text: str) -> str:
    name = printable(" ".join(text.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(f"a player's name has 1 to {LONGEST_NAME} characters")
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in case, or in how their letters are encoded."""
    return unicodedata.normalize("NFKC", name).casefold()


def spellings_of(name: str, names: Iterable[str]) -> list[str]:
    """Those of the names that this one may mean: only itself, if it is among them."""
    alike = [each for each in names if name_key(each) == name_key(name)]
    return [name] if name in alike else alike


def spelt_as_in(names: Iterable[str], name: str) -> str:
    """The spelling that the name has among these, or else its own."""
    return next(iter(spellings_of(name, names)), name)


def _check_year(moment: datetime | None) -> None:
    # Reviews and streaks count onward from these dates, and must stay within the calendar.
    if moment and not 1900 <= moment.year <= 9000:
        raise InputError(f"the year {moment.year} is not from 1900 to 9000")
